import { seededChance } from '../src/engine/chance.ts';
import type { Code } from '../src/engine/d6/code.ts';
import { playOut } from '../src/engine/d6/contest.ts';
import { contestOdds } from '../src/engine/d6/contest-odds.ts';
import { MOST_ODDS_DICE } from '../src/engine/d6/odds.ts';

const RUNS = 9;
const SAMPLED_CONTESTS = 1000;

const dice = (count: number): Code => ({ dice: count, pips: 0 });

/** How long the largest odds keep the thread from other replies, beside estimating them by playing. */
export function benchOdds(): string[] {
  const largest = dice(MOST_ODDS_DICE);
  const first = time(() => contestOdds(largest, largest, 'subtract'));
  // Each run takes two counts of dice that no earlier run has left in the cache.
  const uncached = median((run) => contestOdds(dice(99 - 2 * run), dice(98 - 2 * run), 'subtract'));
  const cached = median(() => contestOdds(largest, largest, 'subtract'));
  const chance = seededChance('odds');
  const sampled = time(() => {
    for (let played = 0; played < SAMPLED_CONTESTS; played++) {
      playOut(chance, { codes: { a: largest, b: largest }, rule: 'subtract', turns: [] }, []);
    }
  });
  const line = (name: string, ms: number): string => `${name}: ${ms.toFixed(1)} ms, ${(ms / sampled).toFixed(3)}×`;
  return [
    line(`${SAMPLED_CONTESTS} contests played, 100D against 100D`, sampled),
    line('Exact contest odds, 100D against 100D, first call', first),
    line('Exact contest odds, 82D to 99D, not cached', uncached),
    line('Exact contest odds, 100D against 100D, dice cached', cached),
  ];
}

function median(work: (run: number) => unknown): number {
  const times = Array.from({ length: RUNS }, (_, run) => time(() => work(run)));
  return times.toSorted((one, other) => one - other)[Math.floor(RUNS / 2)] ?? 0;
}

/** In milliseconds. */
function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
