import type { Code } from './code.ts';
import {
  CHART_END,
  moveCounter,
  type Outcome,
  outcomeOf,
  START,
  type Standing,
  swingOf,
  WIDEST_MARGIN,
} from './contest.ts';
import { marginsOf } from './odds.ts';
import { clamped, type Distribution } from './odds-distribution.ts';
import type { WildRule } from './roll.ts';

export interface ContestOdds {
  aWins: number;
  bWins: number;
  stalemate: number;
  /** The turns still to play, on average. */
  meanTurns: number;
}

/** A standing, with the chance that the contest is there now, and after the turn being worked out. */
interface State {
  outcome: Outcome | undefined;
  now: number;
  next: number;
  exits: { to: State; chance: number }[];
}

/** A contest has no last turn, so its chance of going on is followed until less than this is left. */
const NEGLIGIBLE = 1e-14;

/** The chances from a standing, where both sides play to win. */
export function contestOdds(a: Code, b: Code, rule: WildRule, from: Standing = START): ContestOdds {
  const states = statesFrom(from, clamped(marginsOf(a, b, rule), WIDEST_MARGIN + CHART_END));
  const live = states.filter((state) => !state.outcome);
  let meanTurns = 0;
  for (let goingOn = chanceOf(live); goingOn > NEGLIGIBLE; goingOn = chanceOf(live)) {
    meanTurns += goingOn;
    passTurn(states);
  }
  const ending = (outcome: Outcome): number => chanceOf(states.filter((state) => state.outcome === outcome));
  return { aWins: ending('a'), bWins: ending('b'), stalemate: ending('stalemate'), meanTurns };
}

function passTurn(states: readonly State[]): void {
  for (const { now, exits } of states) {
    for (const { to, chance } of exits) to.next += now * chance;
  }
  for (const state of states) {
    state.now = state.next;
    state.next = 0;
  }
}

function chanceOf(states: readonly State[]): number {
  return Math.min(
    1,
    states.reduce((total, state) => total + state.now, 0),
  );
}

/** Every standing that the rules can reach, linked by the chances of one turn. There are fewer than a hundred. */
function statesFrom(start: Standing, margins: Distribution): State[] {
  const states = new Map<string, State>();
  const swingsByCounter = new Map<number, [number, number][]>();

  function visit(standing: Standing): State {
    const key = `${standing.counter} ${standing.streak}`;
    const known = states.get(key);
    if (known) return known;
    const state: State = { outcome: outcomeOf(standing), now: 0, next: 0, exits: [] };
    states.set(key, state);
    state.exits = state.outcome ? [{ to: state, chance: 1 }] : exitsOf(standing);
    return state;
  }

  function exitsOf(standing: Standing): State['exits'] {
    const swings = swingsByCounter.get(standing.counter) ?? swingChances(margins, standing.counter);
    swingsByCounter.set(standing.counter, swings);
    return swings.map(([swing, chance]) => ({ to: visit(moveCounter(standing, swing)), chance }));
  }

  visit(start).now = 1;
  return [...states.values()];
}

/** The leader's bonus shifts the margin by just the counter. */
function swingChances({ lowest, chances }: Distribution, counter: number): [swing: number, chance: number][] {
  const bySwing = new Map<number, number>();
  chances.forEach((chance, index) => {
    const swing = swingOf(lowest + index + counter);
    bySwing.set(swing, (bySwing.get(swing) ?? 0) + chance);
  });
  return [...bySwing];
}
