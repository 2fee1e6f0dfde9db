import type { Code } from './code.ts';
import { BANDS, type BandName } from './difficulty.ts';
import {
  added,
  certainly,
  chanceBetween,
  chanceOfAtLeast,
  type Distribution,
  mixed,
  negated,
  shifted,
} from './odds-distribution.ts';
import type { WildRule } from './roll.ts';

/** The most dice a side, in odds and in contests. */
export const MOST_ODDS_DICE = 100;

const FACES = [1, 2, 3, 4, 5, 6];

/** A longer run of sixes than this has a chance too small for a floating-point sum to notice. */
const LONGEST_RUN_OF_SIXES = 21;

/** The Wild Die's total where its first throw is not a 1, so these chances add up to five in six. */
const WILD_DIE_ABOVE_ONE: Distribution = {
  lowest: 2,
  chances: Float64Array.from({ length: 6 * LONGEST_RUN_OF_SIXES + 4 }, (_, index) => {
    const total = index + 2;
    return total % 6 === 0 ? 0 : 6 ** -Math.ceil(total / 6);
  }),
};

/** Pips only shift a total, so this holds at most `MOST_ODDS_DICE` entries a rule: about 1 MB in all. */
const totalsByDice = new Map<`${number} ${WildRule}`, Distribution>();

/** The chance of each total of a roll. */
export function totalsOf({ dice, pips }: Code, rule: WildRule): Distribution {
  if (dice < 1 || dice > MOST_ODDS_DICE) throw new RangeError(`Odds are for 1 to ${MOST_ODDS_DICE} dice.`);
  const totals = totalsByDice.get(`${dice} ${rule}`) ?? totalsOfDice(dice, rule);
  totalsByDice.set(`${dice} ${rule}`, totals);
  return shifted(totals, pips);
}

export function chanceOfSuccess(code: Code, difficulty: number, rule: WildRule): number {
  return chanceOfAtLeast(totalsOf(code, rule), difficulty);
}

export function bandChances(code: Code, rule: WildRule): { name: BandName; number: number; chance: number }[] {
  return BANDS.map((band) => ({ ...band, chance: chanceOfSuccess(code, band.number, rule) }));
}

/** The chance of each value of `a`'s total less `b`'s. */
export function marginsOf(a: Code, b: Code, rule: WildRule): Distribution {
  return added(totalsOf(a, rule), negated(totalsOf(b, rule)));
}

export function opposedOdds(a: Code, b: Code, rule: WildRule): { aWins: number; tie: number; bWins: number } {
  const margins = marginsOf(a, b, rule);
  return {
    aWins: chanceBetween(margins, 1, Infinity),
    tie: chanceBetween(margins, 0, 0),
    bWins: chanceBetween(margins, -Infinity, -1),
  };
}

function totalsOfDice(dice: number, rule: WildRule): Distribution {
  if (rule === 'none') return plainDice(dice, 6);
  const others = plainDice(dice - 1, 6);
  const afterWildOne = rule === 'add' ? shifted(others, 1) : withoutHighest(dice - 1);
  return mixed([
    { weight: 1, of: added(WILD_DIE_ABOVE_ONE, others) },
    { weight: 1 / 6, of: afterWildOne },
  ]);
}

/** The chance that plain dice make each total with no face above `cap`. */
function plainDice(count: number, cap: number): Distribution {
  const die = { lowest: 1, chances: new Float64Array(cap).fill(1 / 6) };
  let totals = certainly(0);
  for (let thrown = 0; thrown < count; thrown++) totals = added(die, totals);
  return totals;
}

/** The highest die is a 4 when none is above 4, less the throws in which none is above 3. */
function withoutHighest(count: number): Distribution {
  if (count === 0) return certainly(0);
  return mixed(
    FACES.flatMap((face) => {
      const capped = plainDice(count, face);
      const asHighest = { weight: 1, of: shifted(capped, -face) };
      return face === 6 ? [asHighest] : [asHighest, { weight: -1, of: shifted(capped, -(face + 1)) }];
    }),
  );
}
