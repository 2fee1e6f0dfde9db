import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededChance } from '../../../src/engine/chance.ts';
import {
  moveCounter,
  outcomeOf,
  playOut,
  playTurn,
  roundsPassed,
  START,
  swingOf,
} from '../../../src/engine/d6/contest.ts';

const THREE_DICE = { dice: 3, pips: 0 };

/** One turn of 3D against 3D from a counter. The faces fall in order: the time, then `a`, then `b`. */
function turnFrom(counter, faces, yielding = []) {
  const turns = [{ rounds: 1, after: { counter, streak: 1 } }];
  const contest: any = { codes: { a: THREE_DICE, b: THREE_DICE }, rule: 'none', turns };
  const played = playTurn(() => faces.shift() - 1, contest, yielding);
  expect(faces).toEqual([]);
  return played.turns.at(-1);
}

const after = (swings) => swings.reduce(moveCounter, START);
const still = (turns) => Array(turns).fill(0);

test.each([
  [0, 0],
  [5, 0],
  [6, 1],
  [10, 1],
  [11, 2],
  [15, 2],
  [16, 3],
  [90, 3],
  [-5, 0],
  [-6, -1],
  [-16, -3],
])('a margin of %d moves the counter %d', (margin, points) => {
  expect(swingOf(margin)).toBe(points);
});

test('a turn takes a round, and a plain die of rounds for each point from neutral as it begins', () => {
  expect(turnFrom(0, [6, 6, 6, 1, 1, 1]).rounds).toBe(1);
  expect(turnFrom(-2, [6, 1, 3, 3, 3, 3, 3, 3]).rounds).toBe(8);
});

test('the side that is ahead adds its points', () => {
  const turn = turnFrom(-2, [1, 1, 2, 2, 2, 4, 3, 3]);
  expect(turn.bonus).toEqual({ a: 0, b: 2 });
  expect(turn.after.counter).toBe(-3);
});

test('the counter stops at 6, which wins', () => {
  expect(after([3, 2, 3]).counter).toBe(6);
  expect(outcomeOf(after([3, 2]))).toBeUndefined();
  expect(outcomeOf(after([-3, -3]))).toBe('b');
});

test('seven turns ahead win, counting the one that got there', () => {
  expect(outcomeOf(after([1, 2, -1, 0, 0, 0]))).toBeUndefined();
  expect(outcomeOf(after([1, 2, -1, 0, 0, 0, 0]))).toBe('a');
});

test('neutral or the other side starts the seven again', () => {
  expect(after([1, ...still(5), -1, 1])).toEqual({ counter: 1, streak: 1 });
  expect(after([1, ...still(5), -2])).toEqual({ counter: -1, streak: 1 });
});

test('ten turns without a move are a stalemate, and the move back to neutral is not one of them', () => {
  expect(outcomeOf(after(still(10)))).toBe('stalemate');
  expect(outcomeOf(after([1, -1, ...still(9)]))).toBeUndefined();
  expect(outcomeOf(after([1, -1, ...still(10)]))).toBe('stalemate');
});

test.each([
  [[], 2],
  [['a'], -2],
  [['b'], 2],
  [['a', 'b'], -2],
])('with %j letting the other win, a higher roll by a moves the counter %d', (yielding, counter) => {
  expect(turnFrom(0, [6, 6, 6, 2, 2, 2], yielding).after.counter).toBe(counter);
});

test('a contest played out stops at its first result, and takes no more turns', () => {
  const anyCode = fc.record({ dice: fc.integer({ min: 1, max: 12 }), pips: fc.nat(2) });
  fc.assert(
    fc.property(anyCode, anyCode, fc.subarray(['a', 'b']), fc.nat(), (a, b, yielding: any, seed) => {
      const chance = seededChance(seed);
      const contest = playOut(chance, { codes: { a, b }, rule: 'subtract', turns: [] }, yielding);
      expect(contest.turns.findIndex((turn) => outcomeOf(turn.after))).toBe(contest.turns.length - 1);
      expect(roundsPassed(contest)).toBeGreaterThanOrEqual(contest.turns.length);
      expect(playTurn(chance, contest, [])).toBe(contest);
    }),
    { seed: 3 },
  );
});
