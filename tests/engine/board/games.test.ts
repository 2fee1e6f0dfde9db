import { expect, test } from 'vitest';
import { MONSTERS } from '../../../src/engine/board/monsters.ts';
import { makeAction, makePosition } from '../../../src/engine/board/notation.ts';
import { outcome, piecesOf } from '../../../src/engine/board/position.ts';
import { legalActions } from '../../../src/engine/board/rules.ts';
import { plainActions, plainAfter, plainPerft } from './plain-rules.ts';
import { action, position, randomGame, vectors } from './support.ts';

const games = Array.from({ length: 60 }, (_, seed) => [...randomGame(seed)]);
const turns = games.flat();

test('random games end, and only in a win or a draw', () => {
  for (const game of games) {
    expect(game.map((turn) => outcome(turn.before)).filter(Boolean)).toEqual([]);
    expect(outcome(game.at(-1)!.after)).not.toBeNull();
  }
});

test('no turn breaks an invariant', () => {
  for (const { before, after } of turns) {
    expect(after.turn).not.toBe(before.turn);
    expect(new Set(after.pieces.map((piece) => piece.space)).size).toBe(after.pieces.length);
    expect(after.pieces.filter((piece) => piece.hp < 1 || piece.hp > MONSTERS[piece.monster].hp)).toEqual([]);
    expect(piecesOf(after, before.turn)).toHaveLength(piecesOf(before, before.turn).length);
    expect(after.quietTurns).toBe(after.pieces.length < before.pieces.length ? 0 : before.quietTurns + 1);
  }
});

test('positions and actions survive the round trip through their notation', () => {
  for (const turn of turns) {
    expect(position(makePosition(turn.after))).toEqual(turn.after);
    expect(action(makeAction(turn.action))).toEqual(turn.action);
  }
});

test('the plain rules meet the perft counts', () => {
  for (const vector of vectors.perft) expect(plainPerft(position(vector.position), 3)).toBe(vector.leaves[2]);
});

test('the packed rules agree with the plain ones', () => {
  for (const turn of turns) {
    expect(legalActions(turn.before).map(makeAction).sort()).toEqual(plainActions(turn.before).map(makeAction).sort());
    expect(turn.after).toEqual(plainAfter(turn.before, turn.action));
  }
});
