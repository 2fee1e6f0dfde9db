import { z } from 'zod';
import { puzzleOfDay } from '../../../src/droid/puzzles.ts';
import { makePosition } from '../../../src/engine/board/notation.ts';
import { DAY } from '../../../src/runtime/time.ts';
import type { Kind } from '../../../src/store/kind.ts';

const attemptSchema = z.object({
  userId: z.string(),
  /** In days since 1970, UTC. */
  day: z.int(),
  /** The puzzle itself, since a later release may ship others. */
  start: z.string(),
  turns: z.int(),
  /** The solver's right actions and the defence to each. */
  actions: z.array(z.string()),
  /** For each action tried, whether it was right. */
  tries: z.array(z.boolean()),
  state: z.enum(['open', 'solved', 'given-up']),
  shared: z.boolean(),
  streak: z.object({ length: z.int(), lastDay: z.int(), best: z.int() }),
});

export type Attempt = z.infer<typeof attemptSchema>;

/** A person's latest puzzle, and their streak. Its id is theirs. */
export const ATTEMPT: Kind<Attempt> = {
  name: 'dejarik-puzzle',
  format: 1,
  schema: attemptSchema,
  privacy: { people: ({ userId }) => [userId], exportFor: (attempt) => attempt, forget: () => null },
};

export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

export function dateOf({ day }: Attempt): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function newAttempt(userId: string, now: number, previous: Attempt | undefined): Attempt {
  const { position, turns } = puzzleOfDay(new Date(now));
  const day = dayOf(now);
  const streak = previous?.streak ?? { length: 0, lastDay: 0, best: 0 };
  return {
    userId,
    day,
    start: makePosition(position),
    turns,
    actions: [],
    tries: [],
    state: 'open',
    shared: false,
    streak: streak.lastDay === day - 1 ? streak : { ...streak, length: 0 },
  };
}

export function turnsLeft({ turns, actions }: Attempt): number {
  return turns - Math.ceil(actions.length / 2);
}

export function solved(attempt: Attempt): Attempt {
  const length = attempt.streak.length + 1;
  const streak = { length, lastDay: attempt.day, best: Math.max(length, attempt.streak.best) };
  return { ...attempt, state: 'solved', streak };
}

export function givenUp(attempt: Attempt, rest: readonly string[]): Attempt {
  const streak = { ...attempt.streak, length: 0 };
  return { ...attempt, actions: [...attempt.actions, ...rest], state: 'given-up', streak };
}
