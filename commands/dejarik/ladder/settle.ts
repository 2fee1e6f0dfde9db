import type { JobContext } from '../../../src/discord/context.ts';
import { opponentOf, SIDES, type Side } from '../../../src/engine/board/position.ts';
import { type Change, revised, save } from '../../../src/store/changes.ts';
import { type Match, type MatchResult, personAt } from '../match/match.ts';
import { bothHaveActed } from '../match/progress.ts';
import { afterMatch, RATING, type Rating, type Score, unrated } from './rating.ts';

interface Standing {
  readonly rating: Rating;
  readonly change: (next: Rating) => Change;
}

async function standingOf({ records, now }: JobContext, { id, name }: Rating['person']): Promise<Standing> {
  const stored = await records.get(RATING, id);
  return {
    rating: { ...(stored?.data ?? unrated({ id, name }, now)), person: { id, name } },
    change: (next) => save(stored ? revised(stored, next) : records.create(RATING, id, next)),
  };
}

function scoreOf(side: Side, { outcome }: MatchResult): Score {
  if (outcome === 'draw') return 0.5;
  return outcome === side ? 1 : 0;
}

/** For a match that has just ended: the match with its rating changes noted, and the writes to commit with it. */
export async function settleRatings(context: JobContext, match: Match): Promise<[Match, ...Change[]]> {
  const { result } = match;
  const [gold, blue] = [personAt(match, 'gold'), personAt(match, 'blue')];
  const counts = match.terms.rated && bothHaveActed(match) && result?.outcome !== 'aborted';
  if (!result || !counts || !gold || !blue) return [match];
  const standings = { gold: await standingOf(context, gold), blue: await standingOf(context, blue) };
  const ratings: MatchResult['ratings'] = {};
  const changes = SIDES.map((side) => {
    const { rating, change } = standings[side];
    const next = afterMatch(rating, standings[opponentOf(side)].rating, scoreOf(side, result), context.now);
    ratings[side] = { before: Math.round(rating.rating), after: Math.round(next.rating) };
    return change(next);
  });
  return [{ ...match, result: { ...result, ratings } }, ...changes];
}
