import { attempt, type Dice } from '../attempt.ts';
import { type Check, codeOf, faultOf, reactionCheck } from '../check.ts';
import { makeModifier, pipsOf } from '../code.ts';
import { BANDS, type BandName } from '../difficulty.ts';
import { rollCode, sum, totalOf } from '../roll.ts';
import { baseSkillOf } from '../skills.ts';
import { changeRound, circumstancesOf, fighterOf, fightingTrait, isFree } from './fighters.ts';
import type { AttackKind, Fight, Fighter, Range, Strike } from './state.ts';
import { kindOfAttack, skillFor } from './weapons.ts';

type Part = Strike['difficulty'][number];

export const BAND_OF_RANGE: Record<Range, BandName> = {
  'point-blank': 'Very Easy',
  short: 'Easy',
  medium: 'Moderate',
  long: 'Difficult',
};

/** A reaction costs a die from whatever follows, so by default it must be expected to gain about as much. */
const WORTHWHILE_GAIN = 3;
const AVERAGE_FACE = 3.5;

export function kindOfStrike(fight: Fight, strike: Strike): AttackKind {
  return kindOfAttack(fighterOf(fight, strike.attacker).character, strike.weapon);
}

/** The difficulty before any reaction or cover. */
export function plainDifficulty(fight: Fight, strike: Strike): Part {
  const { difficulty } = fighterOf(fight, strike.target);
  if (difficulty) return { cause: 'set by the GM', amount: difficulty };
  if (kindOfStrike(fight, strike) === 'shot') return band(`${strike.range} range`, BAND_OF_RANGE[strike.range]);
  if (strike.weapon.difficulty) return { cause: 'for the weapon', amount: strike.weapon.difficulty };
  const skill = baseSkillOf(skillFor(fighterOf(fight, strike.attacker).character, strike.weapon) ?? '');
  return skill === 'brawling' ? band('brawling', 'Very Easy') : band('melee', 'Easy');
}

/** A reaction replaces the difficulty, even when it is lower, and a full one adds to it. So does cover. */
export function difficultyParts(fight: Fight, strike: Strike, { chance }: Dice): Part[] {
  const { round, cover } = fighterOf(fight, strike.target);
  const reaction = round.reactions[kindOfStrike(fight, strike)];
  const parts = !reaction || reaction.full ? [plainDifficulty(fight, strike)] : [];
  if (reaction) parts.push({ cause: `${reaction.full ? 'full ' : ''}${reaction.skill}`, amount: reaction.total });
  if (cover) {
    const cause = cover.dice > 0 ? `cover of ${makeModifier(cover)}` : 'cover';
    parts.push({ cause, amount: totalOf(rollCode(chance, cover, 'none')) });
  }
  return parts;
}

export function difficultyOf(strike: Strike): number {
  return sum(strike.difficulty.map(({ amount }) => amount));
}

/** What the fighter would roll to react, if it can and has no such reaction standing. */
export function reactionOpenTo(fighter: Fighter, kind: AttackKind, full = false): Check | undefined {
  const { character, round } = fighter;
  if (!isFree(fighter) || round.reactions[kind] || (full && round.taken > 0)) return undefined;
  const actions = full ? 1 : Math.max(round.actions, round.taken + 1);
  const trait = fightingTrait(character, kind === 'shot' ? 'dodge' : bestParry(fighter));
  const check = reactionCheck(character, trait, { ...circumstancesOf(fighter), actions });
  return faultOf(check) ? undefined : check;
}

export function isWorthwhile(reaction: Check, difficulty: number): boolean {
  const { dice, pips } = codeOf(reaction);
  return dice * AVERAGE_FACE + pips >= difficulty + WORTHWHILE_GAIN;
}

/** A reaction uses a declared action if one is left, and is otherwise an extra one. */
export function react(fight: Fight, strike: Strike, check: Check, full: boolean, dice: Dice): void {
  const target = fighterOf(fight, strike.target);
  const taken = target.round.taken + 1;
  const actions = Math.max(target.round.actions, taken);
  changeRound(target, full ? { taken, actions: 1, halted: 'full reaction' } : { taken, actions });
  strike.reaction = attempt(dice, check);
  strike.stage = 'reaction';
}

/** Makes the strike's reaction, with any points spent on it, stand for the rest of the round. */
export function standReaction(fight: Fight, strike: Strike): void {
  if (!strike.reaction) return;
  const target = fighterOf(fight, strike.target);
  const { check, roll } = strike.reaction;
  const reaction = { skill: check.name, total: totalOf(roll), full: target.round.halted === 'full reaction' };
  changeRound(target, { reactions: { ...target.round.reactions, [kindOfStrike(fight, strike)]: reaction } });
}

function bestParry({ character }: Fighter): string {
  return ['melee parry', 'lightsaber'].reduce((best, skill) => {
    const size = (name: string): number => pipsOf(fightingTrait(character, name).code);
    return size(skill) > size(best) ? skill : best;
  }, 'brawling parry');
}

function band(cause: string, name: BandName): Part {
  return { cause, amount: BANDS.find((each) => each.name === name)?.number ?? 0 };
}
