import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { DroidPool } from '../../src/droid/pool.ts';
import { allPuzzles, puzzleOfDay } from '../../src/droid/puzzles.ts';
import { makeAction, makePosition } from '../../src/engine/board/notation.ts';
import { opponentOf, outcome, piecesOf } from '../../src/engine/board/position.ts';
import { after, legalActions } from '../../src/engine/board/rules.ts';
import { action, position } from '../engine/board/support.ts';

const puzzles = allPuzzles();
const pool = new DroidPool(1);
afterAll(() => pool.close());

test('a leap year of days brings no puzzle twice, and the puzzle changes at midnight UTC', () => {
  const year = Array.from({ length: 366 }, (_, day) => puzzleOfDay(new Date(Date.UTC(2028, 0, day + 1))));
  expect(new Set(year.map((puzzle) => makePosition(puzzle.position))).size).toBe(366);
  expect(puzzleOfDay(new Date('2028-01-01T23:59:59Z'))).toBe(year[0]);
  expect(puzzles).toContain(puzzleOfDay(new Date('1966-09-08')));
});

test('at least half take three turns against two or more foes, and begin by removing nothing', () => {
  const hard = puzzles.filter(
    ({ position, turns, solution }) =>
      turns === 3 &&
      piecesOf(position, opponentOf(position.turn)).length >= 2 &&
      after(position, solution).pieces.length === position.pieces.length,
  );
  expect(hard.length).toBeGreaterThanOrEqual(puzzles.length / 2);
  expect(new Set(puzzles.map((puzzle) => puzzle.turns))).toEqual(new Set([2, 3]));
});

test('an exhaustive search finds each won in its turns and no fewer, by its solution alone', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    '--import',
    'tsx',
    `${import.meta.dirname}/exhaustive.ts`,
  ]);
  expect(JSON.parse(stdout)).toEqual(
    puzzles.map(({ turns, solution }) => ({ turns, solutions: [makeAction(solution)] })),
  );
});

test('the top level solves each', async () => {
  for (const { position, turns, solution } of puzzles) {
    expect(await pool.best(position, 5, 'seed'), makePosition(position)).toMatchObject({
      action: solution,
      winsIn: turns,
    });
  }
});

test('the best defence holds out for all the turns of each', async () => {
  for (const { position, turns, solution } of puzzles) {
    const line = await pool.solve(position, turns);
    expect(line).toHaveLength(2 * turns - 1);
    expect(line[0]).toEqual(solution);
    expect(outcome(line.reduce(after, position))).toBe(position.turn);
  }
});

test('every other first action fails, to a defence that does escape', async () => {
  for (const { position, turns, solution } of puzzles.slice(0, 5)) {
    for (const tried of legalActions(position)) {
      const { wins, defence } = await pool.judge(position, tried, turns);
      expect(wins).toBe(makeAction(tried) === makeAction(solution));
      const rest = await pool.solve(after(after(position, tried), defence!), turns - 1);
      expect(rest.length > 0).toBe(wins);
    }
  }
});

test('any action that wins in time is accepted, and one that wins too late is not', async () => {
  const start = position('klorslug@o2:4 ghhhk@o8:4:stun2 gold 0');
  expect(await pool.judge(start, action('o2-i2!o8'), 1)).toEqual({ wins: true, defence: null });
  expect(await pool.judge(start, action('o2xo8'), 2)).toEqual({ wins: true, defence: { kind: 'pass' } });
  expect(await pool.judge(start, action('o2xo8'), 1)).toMatchObject({ wins: false });
});
