import { z } from 'zod';
import type { Context } from '../../../src/discord/context.ts';
import type { Played } from '../../../src/droid/tasks.ts';
import { makeAction } from '../../../src/engine/board/notation.ts';
import { DAY } from '../../../src/runtime/time.ts';
import { save } from '../../../src/store/changes.ts';
import type { Kind, Stored } from '../../../src/store/kind.ts';
import { unlessBusy } from '../droid/busy.ts';
import { startOf, turnsOf } from '../match/history.ts';
import type { Match } from '../match/match.ts';

const analysisSchema = z.object({
  /** Gold's, at the start and after each action. */
  chances: z.array(z.number()),
  /** `index` is the action's place in the match. */
  mistakes: z.array(z.object({ index: z.int(), better: z.string() })),
  turningPoint: z.int().nullable(),
});

export type Analysis = z.infer<typeof analysisSchema>;

/** A review takes seconds, so it is kept, under its match's id, for the buttons that step through it. */
export const ANALYSIS: Kind<Analysis> = {
  name: 'dejarik-analysis',
  format: 1,
  schema: analysisSchema,
  keepMs: () => 7 * DAY,
};

export function playedIn(match: Match): Played {
  const outcome = match.result?.outcome;
  return {
    start: startOf(match),
    actions: turnsOf(match).map(({ action }) => action),
    result: outcome === 'aborted' ? undefined : outcome,
  };
}

export async function analyse(context: Context, { id, data: match }: Stored<Match>): Promise<Analysis> {
  context.limitCostlyWork();
  const { start, actions, result } = playedIn(match);
  const review = await unlessBusy(context.droid.review(start, actions, result));
  const analysis = {
    chances: review.chances,
    mistakes: review.mistakes.map(({ index, better }) => ({ index, better: makeAction(better) })),
    turningPoint: review.turningPoint?.index ?? null,
  };
  await context.commit(save(context.records.create(ANALYSIS, id, analysis)));
  return analysis;
}
