import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededChance } from '../../../src/engine/chance.ts';
import { parseCode } from '../../../src/engine/d6/code.ts';
import { moveCounter, outcomeOf, playOut, START, standingOf, swingOf } from '../../../src/engine/d6/contest.ts';
import { contestOdds } from '../../../src/engine/d6/contest-odds.ts';
import { bandChances, chanceOfSuccess, marginsOf, opposedOdds, totalsOf } from '../../../src/engine/d6/odds.ts';
import { meanOf } from '../../../src/engine/d6/odds-distribution.ts';
import { formatChance } from '../../../src/engine/d6/odds-text.ts';
import { rollCode, sum, totalOf, WILD_RULES } from '../../../src/engine/d6/roll.ts';

const vectors = JSON.parse(readFileSync(new URL('../../vectors/odds.json', import.meta.url), 'utf8'));
const code = (text) => parseCode(text)!;
const anyCode = fc.record({ dice: fc.integer({ min: 1, max: 100 }), pips: fc.integer({ min: -9, max: 9 }) });
const anyRule = fc.constantFrom(...WILD_RULES);

/** Four standard errors: a fair sample strays further once in 16,000. */
function expectShare(hits, trials, chance) {
  const tolerance = 4 * Math.sqrt((chance * (1 - chance)) / trials);
  expect(Math.abs(hits / trials - chance)).toBeLessThanOrEqual(tolerance + 1e-9);
}

describe('a roll', () => {
  test.each(vectors.rolls)('$code reaches $difficulty ($wild)', (row: any) => {
    expect(Math.abs(chanceOfSuccess(code(row.code), row.difficulty, row.wild) - row.chance)).toBeLessThan(1e-6);
  });

  test.each(vectors.rolls)('$code ($wild), really rolled, reaches $difficulty as often as that', (row: any) => {
    const chance = seededChance(`${row.code} ${row.wild}`);
    const totals = Array.from({ length: 10_000 }, () => totalOf(rollCode(chance, code(row.code), row.wild)));
    expectShare(totals.filter((total) => total >= row.difficulty).length, totals.length, row.chance);
  });

  test('the chances of the totals add up to 1', () => {
    fc.assert(
      fc.property(anyCode, anyRule, (dice, rule) => {
        expect(sum([...totalsOf(dice, rule).chances])).toBeCloseTo(1, 12);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  test('a Wild Die that always counts is worth 4.2, and a plain die 3.5', () => {
    expect(meanOf(totalsOf(code('100D+1'), 'add'))).toBeCloseTo(99 * 3.5 + 4.2 + 1, 9);
  });

  test('each band is its highest number, and Heroic is 31', () => {
    const bands = bandChances(code('7D'), 'none');
    expect(bands.map((band) => band.number)).toEqual([5, 10, 15, 20, 30, 31]);
    expect(bands[0].chance).toBe(1);
    expect(bands[5].chance).toBeCloseTo(0.093879, 6);
  });

  test('there are no odds past the limits', () => {
    expect(() => totalsOf(code('101D'), 'none')).toThrow('1 to 100 dice');
    expect(() => totalsOf(code('0D+2'), 'none')).toThrow('1 to 100 dice');
  });
});

describe('an opposed roll', () => {
  test('1D+1 against 1D, counted over the 36 throws', () => {
    const odds = opposedOdds(code('1D+1'), code('1D'), 'none');
    expect([odds.aWins, odds.tie, odds.bWins].map((chance) => Math.round(chance * 36e6))).toEqual([21e6, 5e6, 10e6]);
  });

  test('really rolled, it follows its odds', () => {
    const chance = seededChance('opposed');
    const roll = (text) => totalOf(rollCode(chance, code(text), 'subtract'));
    const margins = Array.from({ length: 20_000 }, () => roll('4D+2') - roll('5D'));
    const odds = opposedOdds(code('4D+2'), code('5D'), 'subtract');
    expectShare(margins.filter((margin) => margin > 0).length, margins.length, odds.aWins);
    expectShare(margins.filter((margin) => margin === 0).length, margins.length, odds.tie);
  });
});

describe('a contest', () => {
  test.each(vectors.contests)('$a against $b ($wild)', (row: any) => {
    const odds = contestOdds(code(row.a), code(row.b), row.wild);
    for (const key of ['aWins', 'bWins', 'stalemate']) expect(Math.abs(odds[key] - row[key])).toBeLessThan(1e-6);
    // The vectors give the turns to three places.
    expect(odds.meanTurns).toBeCloseTo(row.meanTurns, 3);
  });

  test.each(vectors.contests)('$a against $b ($wild), really played, ends as often as that', (row: any) => {
    const chance = seededChance(`${row.a} ${row.b} ${row.wild}`);
    const start = { codes: { a: code(row.a), b: code(row.b) }, rule: row.wild, turns: [] };
    const played = Array.from({ length: 1500 }, () => playOut(chance, start, []));
    const ended = (outcome) => played.filter((contest) => outcomeOf(standingOf(contest)) === outcome).length;
    expectShare(ended('a'), played.length, row.aWins);
    expectShare(ended('b'), played.length, row.bWins);
    expect(Math.abs(sum(played.map(({ turns }) => turns.length)) / played.length - row.meanTurns)).toBeLessThan(0.5);
  });

  test('the chances from any standing are those after the next turn, averaged', () => {
    const [a, b] = [code('2D'), code('2D+1')];
    const { lowest, chances } = marginsOf(a, b, 'none');
    for (const from of [START, { counter: 0, streak: 9 }, { counter: 2, streak: 6 }, { counter: -5, streak: 2 }]) {
      const after = (index) => moveCounter(from, swingOf(lowest + index + from.counter));
      const averaged = sum([...chances].map((chance, index) => chance * contestOdds(a, b, 'none', after(index)).aWins));
      expect(contestOdds(a, b, 'none', from).aWins).toBeCloseTo(averaged, 10);
    }
  });

  test('a finished contest is certain', () => {
    const odds = contestOdds(code('9D'), code('1D'), 'add', { counter: -6, streak: 2 });
    expect(odds).toEqual({ aWins: 0, bWins: 1, stalemate: 0, meanTurns: 0 });
  });

  test('it always ends, and it makes no difference who is named first', () => {
    fc.assert(
      fc.property(anyCode, anyCode, anyRule, (a, b, rule) => {
        const odds = contestOdds(a, b, rule);
        expect(odds.aWins + odds.bWins + odds.stalemate).toBeCloseTo(1, 10);
        expect(contestOdds(b, a, rule).bWins).toBeCloseTo(odds.aWins, 10);
      }),
      { seed: 3, numRuns: 30 },
    );
  });
});

test.each([
  [0, '0%'],
  [0.00004, '<0.1%'],
  [0.615355, '61.5%'],
  [0.99996, '>99.9%'],
  [1 - 2e-16, '100%'],
])('a chance of %d reads %s', (chance, text) => {
  expect(formatChance(chance)).toBe(text);
});
