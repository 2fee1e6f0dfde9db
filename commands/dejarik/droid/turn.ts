import { type OutsideStep, refresh } from '../../../src/discord/answer.ts';
import type { JobContext } from '../../../src/discord/context.ts';
import type { Job } from '../../../src/discord/feature.ts';
import type { LevelNumber } from '../../../src/droid/levels.ts';
import { MATCH_CARD } from '../card/match-card.ts';
import { draftOf, positionNow } from '../match/history.ts';
import { MATCH, type Match } from '../match/match.ts';
import { afterAction, afterPick } from '../match/progress.ts';
import { DROID_JOB, droidToAct, saveMatch } from '../match/save.ts';

async function afterThinking({ droid, chance, now }: JobContext, match: Match, level: LevelNumber): Promise<Match> {
  const seed = String(chance(2 ** 30));
  const draft = draftOf(match);
  if (!draft) return afterAction(match, (await droid.best(positionNow(match), level, seed)).action, now);
  return afterPick(match, { ...draft, picks: [...draft.picks, await droid.pick(draft, level, seed)] }, now);
}

/** If the match changes while the droid thinks, as by a takeback, the commit loses and this runs again. */
async function run(context: JobContext, id: string): Promise<OutsideStep[]> {
  const stored = await context.records.get(MATCH, id);
  const droid = stored && droidToAct(stored.data);
  if (!stored || !droid) return [];
  await saveMatch(context, stored, await afterThinking(context, stored.data, droid.level));
  return [refresh(MATCH_CARD, id)];
}

/** The droid's turn is a job, committed with the action before it, so that it survives a restart. */
export const droidTurn: Job = { name: DROID_JOB, run };
