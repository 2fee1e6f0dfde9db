import { expect, test } from 'vitest';
import { analyse } from '../../src/droid/player.ts';
import { gainOf, generateBlows, REMOVAL } from '../../src/droid/search/blows.ts';
import { shippedWeights } from '../../src/droid/search/evaluate.ts';
import { FEATURE_COUNT, tallyFeatures } from '../../src/droid/search/features.ts';
import { WIN } from '../../src/droid/search/score.ts';
import { Search } from '../../src/droid/search/search.ts';
import { boardAfter } from '../../src/engine/board/core/apply.ts';
import { teamOf, turnOf } from '../../src/engine/board/core/board.ts';
import { packPosition } from '../../src/engine/board/core/convert.ts';
import { legalMoves } from '../../src/engine/board/core/generate.ts';
import { MoveList } from '../../src/engine/board/core/move.ts';
import { position, vectors } from '../engine/board/support.ts';

const search = new Search();
const boards = vectors.positions.map((vector) => packPosition(position(vector.position)));
const scoreOf = (text: string) => analyse(search, packPosition(position(text)), { nodes: 5000 }).score;

test('there is a weight for each feature', () => {
  const seen: number[] = [];
  for (const board of boards) tallyFeatures(board, { add: (feature) => seen.push(feature) });
  expect(shippedWeights()).toHaveLength(FEATURE_COUNT);
  expect(seen.filter((feature) => !(feature >= 0 && feature < FEATURE_COUNT))).toEqual([]);
});

test('the short list of blows can remove every foe that can be removed, and holds nothing illegal', () => {
  const list = new MoveList();
  for (const board of boards) {
    const foes = turnOf(board) ^ 1;
    const legal = legalMoves(board);
    const removedBy = (moves: number[]) =>
      moves.reduce((removed, move) => removed | (teamOf(board, foes) ^ teamOf(boardAfter(board, move), foes)), 0);
    generateBlows(board, list);
    expect(legal).toEqual(expect.arrayContaining(list.toArray()));
    expect(removedBy(list.toArray().filter((move) => gainOf(board, move) >= REMOVAL))).toBe(removedBy(legal));
  }
});

test('it sees a win, a loss and the draw by forty turns', () => {
  expect(scoreOf('savrip@o5:9 strider@o8:8 gold 39')).toBe(WIN - 1);
  expect(scoreOf('strider@o8:8:stun1 savrip@o5:9 gold 0')).toBe(2 - WIN);
  expect(scoreOf('strider@o8:8:stun1 savrip@o5:9 gold 39')).toBe(0);
});

test('a search on a budget of positions depends on nothing before it', () => {
  const first = analyse(search, boards[0]!, { nodes: 5000 });
  analyse(search, boards[1]!, { nodes: 5000 });
  expect(analyse(search, boards[0]!, { nodes: 5000 })).toEqual(first);
});

test('when time is up it stops, with a legal move', () => {
  const { move } = analyse(search, boards[0]!, { nodes: 1e9, isTimeUp: () => true });
  expect(legalMoves(boards[0]!)).toContain(move);
  expect(search.nodes).toBeLessThan(20_000);
});
