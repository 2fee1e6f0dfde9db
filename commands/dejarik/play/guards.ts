import { Refusal } from '../../../src/discord/answer.ts';
import type { Context, JobContext } from '../../../src/discord/context.ts';
import type { Side } from '../../../src/engine/board/position.ts';
import type { Stored } from '../../../src/store/kind.ts';
import { drawMatch } from '../card/match-card.ts';
import { withClockRead } from '../match/clock.ts';
import { sideToAct } from '../match/history.ts';
import { MATCH, type Match, sideOf } from '../match/match.ts';
import { saveMatch } from '../match/save.ts';
import { pairingOf, playerName, resultSentence } from '../words/match.ts';

export interface Seat {
  readonly stored: Stored<Match>;
  readonly side: Side;
}

/** The clock decides when a flag falls, not the job that watches it: whoever looks first ends the match. */
export async function upToDate(context: JobContext, stored: Stored<Match>): Promise<Stored<Match>> {
  const match = await withClockRead(context, stored.data);
  return match.result && !stored.data.result ? saveMatch(context, stored, match) : { ...stored, data: match };
}

export async function loadMatch(context: Context, id: string): Promise<Stored<Match>> {
  const stored = await context.records.get(MATCH, id);
  if (stored) return upToDate(context, stored);
  throw new Refusal(`That match is no longer stored. ${context.commandLink('dejarik matches')} lists yours.`);
}

export function alreadyOver(match: Match): string | undefined {
  return match.result ? `That match is over. ${resultSentence(match, match.result)}` : undefined;
}

function notAPlayer(context: Context, match: Match): string {
  return `This match is ${pairingOf(match)}, and you are watching. Start your own with ${context.commandLink('dejarik challenge')}.`;
}

export function notYourTurn(match: Match): string {
  return `It is ${playerName(match, sideToAct(match))}'s turn. Yours comes next.`;
}

/** Refuses a click, and redraws the card that was clicked. */
export async function outOfDate(context: Context, stored: Stored<Match>, text: string): Promise<Refusal> {
  return new Refusal(text, { current: await drawMatch(context, stored) });
}

export function seatIn(context: Context, stored: Stored<Match>): Seat {
  const side = sideOf(stored.data, context.user.id);
  if (!side) throw new Refusal(notAPlayer(context, stored.data));
  return { stored, side };
}

/** For a player's click on a running match, whose card showed this step. */
export async function seatAtStep(context: Context, { id, step }: { id: string; step?: number }): Promise<Seat> {
  const stored = await loadMatch(context, id);
  const over = alreadyOver(stored.data);
  if (over) throw await outOfDate(context, stored, over);
  const seat = seatIn(context, stored);
  if (step === undefined || step === stored.data.turn.step) return seat;
  throw await outOfDate(
    context,
    stored,
    'The match had already moved on, so that changed nothing. The card is now up to date.',
  );
}

export async function moverAtStep(context: Context, turn: { id: string; step: number }): Promise<Seat> {
  const seat = await seatAtStep(context, turn);
  if (seat.side !== sideToAct(seat.stored.data)) throw new Refusal(notYourTurn(seat.stored.data));
  return seat;
}
