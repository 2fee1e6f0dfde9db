import { type Chance, throwDie } from '../chance.ts';
import type { Code } from './code.ts';
import { type Roll, rollCode, sum, totalOf, type WildRule } from './roll.ts';

export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];
export type Outcome = Side | 'stalemate';

/** The chart has this many places toward each side, and the last one wins. */
export const CHART_END = 6;
export const TURNS_AHEAD_TO_WIN = 7;
export const TURNS_TO_STALEMATE = 10;
export const SECONDS_A_ROUND = 5;

/** How far a difference between the two totals moves the counter. */
const SWINGS = [
  { from: 16, points: 3 },
  { from: 11, points: 2 },
  { from: 6, points: 1 },
] as const;

/** No wider difference moves the counter further. */
export const WIDEST_MARGIN = SWINGS[0].from;

/** Everything about the past that bears on the future. */
export interface Standing {
  /** Above 0 favours `a`, and below 0 favours `b`. */
  counter: number;
  /** Turns in a row that the counter has favoured this side; at neutral, that it has not moved. */
  streak: number;
}

export const START: Standing = { counter: 0, streak: 0 };

export interface Turn {
  rounds: number;
  rolls: Record<Side, Roll>;
  bonus: Record<Side, number>;
  /** The sides that were letting the other win. */
  yielding: Side[];
  after: Standing;
}

export interface Contest {
  codes: Record<Side, Code>;
  rule: WildRule;
  turns: Turn[];
}

export function standingOf(contest: Contest): Standing {
  return contest.turns.at(-1)?.after ?? START;
}

export function leaderOf(counter: number): Side | undefined {
  if (counter === 0) return undefined;
  return counter > 0 ? 'a' : 'b';
}

export function otherSide(side: Side): Side {
  return side === 'a' ? 'b' : 'a';
}

export function outcomeOf({ counter, streak }: Standing): Outcome | undefined {
  if (counter === 0) return streak >= TURNS_TO_STALEMATE ? 'stalemate' : undefined;
  return Math.abs(counter) === CHART_END || streak >= TURNS_AHEAD_TO_WIN ? leaderOf(counter) : undefined;
}

export function isOver(contest: Contest): boolean {
  return outcomeOf(standingOf(contest)) !== undefined;
}

export function roundsPassed(contest: Contest): number {
  return sum(contest.turns.map((turn) => turn.rounds));
}

/** A contest that is over stays as it is. */
export function playTurn(chance: Chance, contest: Contest, yielding: Side[]): Contest {
  if (isOver(contest)) return contest;
  const before = standingOf(contest);
  const rounds = 1 + sum(Array.from({ length: Math.abs(before.counter) }, () => throwDie(chance)));
  const { codes, rule } = contest;
  const rolls = { a: rollCode(chance, codes.a, rule), b: rollCode(chance, codes.b, rule) };
  const bonus = { a: Math.max(0, before.counter), b: Math.max(0, -before.counter) };
  const swing = swingOf(totalOf(rolls.a) + bonus.a - (totalOf(rolls.b) + bonus.b));
  const higherRollerYields = yielding.some((side) => side === leaderOf(swing));
  const after = moveCounter(before, higherRollerYields ? -swing : swing);
  return { ...contest, turns: [...contest.turns, { rounds, rolls, bonus, yielding, after }] };
}

export function playOut(chance: Chance, contest: Contest, yielding: Side[]): Contest {
  return isOver(contest) ? contest : playOut(chance, playTurn(chance, contest, yielding), yielding);
}

/** The points by which the counter moves toward `a`, when `a`'s total is higher by `margin`. */
export function swingOf(margin: number): number {
  const swing = SWINGS.find(({ from }) => Math.abs(margin) >= from);
  return swing ? Math.sign(margin) * swing.points : 0;
}

export function moveCounter(before: Standing, swing: number): Standing {
  const counter = Math.max(-CHART_END, Math.min(CHART_END, before.counter + swing));
  if (leaderOf(counter) === leaderOf(before.counter)) return { counter, streak: before.streak + 1 };
  // Getting ahead counts as the first turn ahead, but coming back to neutral is no turn without a move.
  return { counter, streak: counter === 0 ? 0 : 1 };
}
