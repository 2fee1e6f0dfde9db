import glicko2 from 'glicko2-lite';
import { z } from 'zod';
import { DAY } from '../../../src/runtime/time.ts';
import type { Kind } from '../../../src/store/kind.ts';
import { personSchema } from '../match/match.ts';

const NEWCOMER = { rating: 1500, deviation: 350, volatility: 0.06 } as const;
/** A rating is provisional while its deviation is above this. */
const SETTLED_DEVIATION = 110;
/** Each match is rated as a period of its own, and so is each idle stretch of this length. */
const IDLE_PERIOD_MS = 7 * DAY;
/** From Glicko-2's own scale to rating points. */
const SCALE = 173.7178;
const MOST_HISTORY = 200;

const ratingSchema = z.object({
  person: personSchema,
  rating: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  wins: z.int(),
  draws: z.int(),
  losses: z.int(),
  playedAt: z.number(),
  /** The rating before the earliest match that is remembered, and after each one since. */
  history: z.array(z.int()),
});

export type Rating = z.infer<typeof ratingSchema>;
type Strength = Pick<Rating, 'rating' | 'deviation' | 'volatility'>;
export type Score = 0 | 0.5 | 1;

export const LADDER_TAG = 'ladder';

/** A person's standing at one table. Its id is theirs. */
export const RATING: Kind<Rating> = {
  name: 'dejarik-rating',
  format: 1,
  schema: ratingSchema,
  tags: () => [LADDER_TAG],
  rank: ({ rating }) => Math.round(rating * 100),
  privacy: { people: ({ person }) => [person.id], exportFor: (rating) => rating, forget: () => null },
};

export function unrated(person: Rating['person'], now: number): Rating {
  return { person, ...NEWCOMER, wins: 0, draws: 0, losses: 0, playedAt: now, history: [NEWCOMER.rating] };
}

/** One Glicko-2 rating period. */
export function afterPeriod(own: Strength, games: readonly { opponent: Strength; score: Score }[]): Strength {
  const { rating, rd, vol } = glicko2(
    own.rating,
    own.deviation,
    own.volatility,
    games.map(({ opponent, score }) => [opponent.rating, opponent.deviation, score]),
  );
  return { rating, deviation: rd, volatility: vol };
}

/** A rating grows less sure while its owner is away. */
function strengthAt({ rating, deviation, volatility, playedAt }: Rating, now: number): Strength {
  const periods = Math.max(0, Math.floor((now - playedAt) / IDLE_PERIOD_MS));
  const grown = Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2);
  return { rating, volatility, deviation: Math.min(grown, NEWCOMER.deviation) };
}

export function isProvisional(rating: Rating, now: number): boolean {
  return strengthAt(rating, now).deviation > SETTLED_DEVIATION;
}

export function afterMatch(own: Rating, opponent: Rating, score: Score, now: number): Rating {
  const strength = afterPeriod(strengthAt(own, now), [{ opponent: strengthAt(opponent, now), score }]);
  const tally = score === 1 ? 'wins' : score === 0 ? 'losses' : 'draws';
  const history = [...own.history.slice(-MOST_HISTORY), Math.round(strength.rating)];
  return { ...own, ...strength, [tally]: own[tally] + 1, playedAt: now, history };
}
