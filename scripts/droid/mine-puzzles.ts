// Finds forced wins in self-play, at most one in each game, and writes assets/droid/puzzles.txt.
// Usage: npx tsx scripts/droid/mine-puzzles.ts
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/droid/assets.ts';
import { winningMoves, winsWithin } from '../../src/droid/forced.ts';
import { LEVELS } from '../../src/droid/levels.ts';
import { Search } from '../../src/droid/search/search.ts';
import { boardAfter } from '../../src/engine/board/core/apply.ts';
import { type Board, teamOf, turnOf } from '../../src/engine/board/core/board.ts';
import { unpackMove, unpackPosition } from '../../src/engine/board/core/convert.ts';
import { legalMoves } from '../../src/engine/board/core/generate.ts';
import { membersOf } from '../../src/engine/board/core/masks.ts';
import { makeAction, makePosition } from '../../src/engine/board/notation.ts';
import { seededChance, shuffled } from '../../src/engine/chance.ts';
import { resumable } from './resumable.ts';
import { closeDeal, droidPlayer, playGame } from './self-play.ts';

/** A hard puzzle takes three turns against two or more foes, and begins by removing nothing. */
type Grade = 'hard' | 'three turns' | 'two turns';

interface Mined {
  readonly grade: Grade;
  readonly line: string;
}

const WANTED: Record<Grade, number> = { hard: 220, 'three turns': 70, 'two turns': 80 };
/** With fewer actions than this to choose from, a guess would do. */
const FEWEST_ACTIONS = 8;
const MOST_FOES = 3;
const DEAL_MARGIN = 300;

const search = new Search();

function puzzleIn(board: Board): Mined | null {
  const foes = teamOf(board, turnOf(board) ^ 1);
  const foeCount = membersOf(foes).length;
  if (foeCount > MOST_FOES || legalMoves(board).length < FEWEST_ACTIONS) return null;
  const turns = [1, 2, 3].find((within) => winsWithin(board, within));
  if (turns === undefined || turns === 1) return null;
  const [solution, another] = winningMoves(board, turns);
  if (solution === undefined || another !== undefined) return null;

  const removes = teamOf(boardAfter(board, solution), turnOf(board) ^ 1) !== foes;
  // Taking one foe and then the last is no puzzle.
  if (turns === 2 && removes) return null;
  const grade = turns === 2 ? 'two turns' : foeCount >= 2 && !removes ? 'hard' : 'three turns';
  const line = [makePosition(unpackPosition(board)), turns, makeAction(unpackMove(board, solution))].join('\t');
  return { grade, line };
}

const mine = resumable('puzzles', (game) => {
  const chance = seededChance(`puzzles ${game}`);
  const deal = closeDeal(search, chance, { size: game % 2 ? 4 : 5, traditional: false }, DEAL_MARGIN);
  const { boards } = playGame(deal, droidPlayer(search, LEVELS[3], chance), droidPlayer(search, LEVELS[2], chance));
  return boards.flatMap((board) => puzzleIn(board) ?? []);
});

const lines = new Set<string>();
const missing = { ...WANTED };
let games = 0;
while (Object.values(missing).some((count) => count > 0)) {
  const found = mine(games++).filter(({ grade, line }) => missing[grade] > 0 && !lines.has(line));
  const puzzle = found.find(({ grade }) => grade === 'hard') ?? found[0];
  if (!puzzle) continue;
  lines.add(puzzle.line);
  missing[puzzle.grade]--;
}
writeFileSync(assetPath('puzzles.txt'), `${shuffled(seededChance('calendar'), [...lines]).join('\n')}\n`);
console.log(`${lines.size} puzzles from ${games} games`);
