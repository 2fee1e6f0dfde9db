import { type Chance, throwDie } from '../chance.ts';
import type { Code } from './code.ts';

/** The most dice in one roll. */
export const MOST_DICE = 1000;

/** `none` is first-edition dice. The other two have a Wild Die, and differ in what its 1 does. */
export const WILD_RULES = ['none', 'subtract', 'add'] as const;
export type WildRule = (typeof WILD_RULES)[number];

/** Every face that fell, so that a roll can be shown, added to and counted again. */
export interface Roll {
  rule: WildRule;
  /** The throws of the Wild Die: a run of sixes, then one more. Empty under `none`. */
  wild: number[];
  plain: number[];
  pips: number;
  /** The throws of each die bought with a Character Point. */
  points: number[][];
}

export function rollCode(chance: Chance, code: Code, rule: WildRule): Roll {
  const wild = rule === 'none' || code.dice < 1 ? [] : throwAgainOnSix(chance);
  const plainDice = code.dice - Math.sign(wild.length);
  const plain = Array.from({ length: plainDice }, () => throwDie(chance));
  return { rule, wild, plain, pips: code.pips, points: [] };
}

export function totalOf(roll: Roll): number {
  const everything = sum(facesOf(roll)) + roll.pips;
  return dropsDice(roll) ? everything - 1 - Math.max(0, ...roll.plain) : everything;
}

export function facesOf(roll: Roll): number[] {
  return [...roll.wild, ...roll.plain, ...roll.points.flat()];
}

/** A 1 matters only on the Wild Die's first throw. */
export function hasWildOne(roll: Roll): boolean {
  return roll.wild[0] === 1;
}

/** Whether the wild 1 and the highest other die are left out of the total. */
export function dropsDice(roll: Roll): boolean {
  return hasWildOne(roll) && roll.rule === 'subtract';
}

/** The same dice, with a wild 1 treated the other way. */
export function switchWildOne(roll: Roll): Roll {
  if (!hasWildOne(roll)) return roll;
  return { ...roll, rule: roll.rule === 'subtract' ? 'add' : 'subtract' };
}

export function addPointDie(chance: Chance, roll: Roll): Roll {
  return { ...roll, points: [...roll.points, throwAgainOnSix(chance)] };
}

/** Adds codes as a roll does: dice to dice and pips to pips, with nothing carried. */
export function combine(...codes: readonly Code[]): Code {
  return { dice: sum(codes.map((code) => code.dice)), pips: sum(codes.map((code) => code.pips)) };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function throwAgainOnSix(chance: Chance): number[] {
  const throws = [throwDie(chance)];
  while (throws.at(-1) === 6) throws.push(throwDie(chance));
  return throws;
}
