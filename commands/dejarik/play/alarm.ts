// The one job that watches a person's turn: it reminds, then warns, then drops the flag.
import { announce, type OutsideStep, refresh } from '../../../src/discord/answer.ts';
import { button, buttonRows } from '../../../src/discord/components.ts';
import type { JobContext } from '../../../src/discord/context.ts';
import type { Job } from '../../../src/discord/feature.ts';
import type { Message } from '../../../src/discord/message.ts';
import { mention, timestamp } from '../../../src/discord/text.ts';
import { opponentOf } from '../../../src/engine/board/position.ts';
import { MATCH_CARD } from '../card/match-card.ts';
import { flagAt, reminderAt, warningAt, withClockRead } from '../match/clock.ts';
import { sideToAct } from '../match/history.ts';
import { MATCH, type Match, personAt } from '../match/match.ts';
import { ALARM_JOB, droidToAct, saveMatch } from '../match/save.ts';
import { BRING } from '../routes.ts';
import { pairingOf, playerName, resultSentence } from '../words/match.ts';

function news(match: Match, now: number): Message | undefined {
  if (match.result) return { content: `🏁 **${pairingOf(match)}** · ${resultSentence(match, match.result)}` };
  const side = sideToAct(match);
  const mover = personAt(match, side);
  if (!mover || now < Math.min(reminderAt(match), warningAt(match))) return undefined;
  const warning = now >= warningAt(match) ? ` ⏳ Your time runs out ${timestamp(flagAt(match))}.` : '';
  const opponent = playerName(match, opponentOf(side));
  return {
    content: `${mention(mover.id)}, it is your turn at dejarik against ${opponent}.${warning}`,
    ping: [mover.id],
  };
}

async function run(context: JobContext, id: string): Promise<OutsideStep[]> {
  const { now } = context;
  const stored = await context.records.get(MATCH, id);
  if (!stored || stored.data.result || droidToAct(stored.data)) return [];
  const match = await withClockRead(context, stored.data);
  const message = news(match, now);
  const { reminded, warned, downtimeMs } = match.turn;
  const turn = { ...match.turn, reminded: reminded || Boolean(message), warned: warned || now >= warningAt(match) };
  await saveMatch(context, stored, { ...match, turn });
  const cardHasChanged = match.result !== null || downtimeMs !== stored.data.turn.downtimeMs;
  const components = buttonRows(button(BRING.id({ id }), 'Show the board', { style: 'primary' }));
  return [
    ...(cardHasChanged ? [refresh(MATCH_CARD, id)] : []),
    ...(message ? [announce(MATCH_CARD, id, match.channelId, { ...message, components })] : []),
  ];
}

export const alarm: Job = { name: ALARM_JOB, run };
