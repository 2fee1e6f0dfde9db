import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededChance } from '../../../src/engine/chance.ts';
import { parseCode } from '../../../src/engine/d6/code.ts';
import { bandOf, parseDifficulty, succeeds } from '../../../src/engine/d6/difficulty.ts';
import { addPointDie, rollCode, switchWildOne, totalOf, WILD_RULES } from '../../../src/engine/d6/roll.ts';
import { loaded } from './loaded.ts';

test.each([
  ['the Wild Die is one of the dice', '1D', 'subtract', [4], 4],
  ['pips are added', '3D+2', 'subtract', [2, 3, 4], 11],
  ['a wild 6 is thrown again without limit', '2D', 'subtract', [6, 6, 6, 2, 3], 23],
  ['a 1 after a wild 6 is only a 1', '2D', 'subtract', [6, 1, 5], 12],
  ['a wild 1 drops itself and the highest other die', '4D+1', 'subtract', [1, 5, 2, 5], 8],
  ['a wild 1 with nothing else to drop leaves the pips', '1D+1', 'subtract', [1], 1],
  ['a total may be below zero', '1D-2', 'subtract', [1], -2],
  ['a wild 1 counts under add', '4D+1', 'add', [1, 5, 2, 5], 14],
  ['first-edition dice have no Wild Die', '2D', 'none', [6, 1], 7],
])('%s', (_, code, rule, faces, total) => {
  const chance = loaded(...faces);
  expect(totalOf(rollCode(chance, parseCode(code), rule))).toBe(total);
  expect(chance.left()).toBe(0);
});

test('a Character Point die is thrown again on a 6, counts a 1, and is never dropped', () => {
  const roll = rollCode(loaded(1, 2), { dice: 2, pips: 0 }, 'subtract');
  expect(totalOf(addPointDie(loaded(1), addPointDie(loaded(6, 5), roll)))).toBe(12);
});

test('any roll throws the dice of its code, gains from a point, and is the same after two switches', () => {
  const code = fc.record({ dice: fc.integer({ min: 1, max: 30 }), pips: fc.integer({ min: -9, max: 9 }) });
  fc.assert(
    fc.property(fc.nat(), code, fc.constantFrom(...WILD_RULES), (seed, code, rule) => {
      const chance = seededChance(seed);
      const roll = rollCode(chance, code, rule);
      expect(roll.plain.length + Math.sign(roll.wild.length)).toBe(code.dice);
      expect(totalOf(addPointDie(chance, roll))).toBeGreaterThan(totalOf(roll));
      expect(switchWildOne(switchWildOne(roll))).toEqual(roll);
      expect(totalOf(switchWildOne(roll)) === totalOf(roll)).toBe(roll.wild[0] !== 1);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['12', 12],
  ['very easy', 5],
  ['Easy', 10],
  ['MODERATE', 15],
  ['difficult', 20],
  ['very-difficult', 30],
  ['heroic', 31],
  ['0', undefined],
  ['', undefined],
  ['1e3', undefined],
  ['tricky', undefined],
])('the difficulty "%s" is %s', (text, number) => {
  expect(parseDifficulty(text)).toBe(number);
});

test('a difficulty lies in its band, and a total equal to it succeeds', () => {
  expect([5, 6, 30, 31, 99].map(bandOf)).toEqual(['Very Easy', 'Easy', 'Very Difficult', 'Heroic', 'Heroic']);
  expect([14, 15].map((total) => succeeds(total, 15))).toEqual([false, true]);
});
