import type { JobContext } from '../../../src/discord/context.ts';
import type { LevelNumber } from '../../../src/droid/levels.ts';
import { type Change, cancel, revised, save, schedule } from '../../../src/store/changes.ts';
import type { Stored } from '../../../src/store/kind.ts';
import { settleRatings } from '../ladder/settle.ts';
import { nextAlarmAt } from './clock.ts';
import { sideToAct } from './history.ts';
import { MATCH, type Match } from './match.ts';

export const ALARM_JOB = 'dejarik-alarm';
export const DROID_JOB = 'dejarik-droid';

export function droidToAct(match: Match): { level: LevelNumber } | undefined {
  const player = match.players[sideToAct(match)];
  return !match.result && player.kind === 'droid' ? player : undefined;
}

/** A match is never stored without whatever it then waits for. */
function writesOf(stored: Stored<Match>, now: number): Change[] {
  const { id, data } = stored;
  if (droidToAct(data)) return [save(stored), schedule(DROID_JOB, id, now)];
  const alarmAt = nextAlarmAt(data);
  return [save(stored), alarmAt === Infinity ? cancel(ALARM_JOB, id) : schedule(ALARM_JOB, id, alarmAt)];
}

export async function createMatch(
  context: JobContext,
  id: string,
  match: Match,
  ...others: Change[]
): Promise<Stored<Match>> {
  const created = context.records.create(MATCH, id, match);
  await context.commit(...writesOf(created, context.now), ...others);
  return created;
}

/** The one write that gives a match its result also moves the ratings, so they move exactly once. */
export async function revisionOf(
  context: JobContext,
  stored: Stored<Match>,
  match: Match,
): Promise<{ next: Stored<Match>; changes: Change[] }> {
  const [settled, ...ratings] = match.result && !stored.data.result ? await settleRatings(context, match) : [match];
  const next = revised(stored, settled);
  return { next, changes: [...writesOf(next, context.now), ...ratings] };
}

export async function saveMatch(context: JobContext, stored: Stored<Match>, match: Match): Promise<Stored<Match>> {
  const { next, changes } = await revisionOf(context, stored, match);
  await context.commit(...changes);
  return next;
}
