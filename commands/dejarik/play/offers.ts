// Draws, takebacks and rematches: one side offers, and the other answers.
import { type Answer, post, Refusal, update } from '../../../src/discord/answer.ts';
import type { Context } from '../../../src/discord/context.ts';
import { control, unknownControl } from '../../../src/discord/feature.ts';
import { opponentOf, SIDES } from '../../../src/engine/board/position.ts';
import { revised, save } from '../../../src/store/changes.ts';
import { drawMatch, saveAndDraw } from '../card/match-card.ts';
import { unlessBusy } from '../droid/busy.ts';
import { lastChoiceOf, positionNow } from '../match/history.ts';
import { type Match, type Offer, personAt } from '../match/match.ts';
import { afterTakeback, ended, newMatch, touched } from '../match/progress.ts';
import { createMatch } from '../match/save.ts';
import { ANSWER_OFFER, OFFER } from '../routes.ts';
import { playerName } from '../words/match.ts';
import { loadMatch, outOfDate, type Seat, seatAtStep, seatIn } from './guards.ts';
import { checkRoomFor } from './starting.ts';

async function seatFor(
  context: Context,
  { id, step, kind }: { id: string; step: number; kind: string },
): Promise<Seat> {
  if (kind !== 'rematch') return seatAtStep(context, { id, step });
  const seat = seatIn(context, await loadMatch(context, id));
  if (seat.stored.data.rematchId) throw await outOfDate(context, seat.stored, 'The rematch has already begun.');
  return seat;
}

async function show(context: Context, { stored, side }: Seat, match: Match): Promise<Answer> {
  return update(await saveAndDraw(context, stored, touched(match, side, context.now)));
}

/** The same start with the sides swapped, which evens out whatever edge it had. A draft is made afresh. */
async function startRematch(context: Context, { stored }: Seat): Promise<Answer> {
  const { terms, players, start } = stored.data;
  await checkRoomFor(
    context,
    SIDES.flatMap((side) => personAt(stored.data, side) ?? []),
  );
  const setUp = {
    channelId: context.channelId,
    terms,
    players: { gold: players.blue, blue: players.gold },
    start: typeof start === 'string' ? start : { ...start, picks: [] },
  };
  const id = context.newId();
  const finished = revised(stored, { ...stored.data, offer: null, rematchId: id });
  const rematch = await createMatch(context, id, newMatch(setUp, context.now), save(finished));
  return [update(await drawMatch(context, finished)), post(await drawMatch(context, rematch))];
}

function agree(context: Context, seat: Seat, { kind, by }: Offer): Promise<Answer> {
  const match = seat.stored.data;
  if (kind === 'rematch') return startRematch(context, seat);
  if (kind === 'draw') return show(context, seat, ended(match, 'draw', 'agreement', context.now));
  return show(context, seat, afterTakeback(match, by, context.now));
}

/** The droid answers at once. It grants every takeback and rematch, and a draw only if it has no hope of more. */
async function askDroid(context: Context, seat: Seat, offer: Offer): Promise<Answer> {
  const [match, droidSide] = [seat.stored.data, opponentOf(seat.side)];
  if (offer.kind === 'draw' && !(await unlessBusy(context.droid.acceptsDraw(positionNow(match), droidSide)))) {
    throw new Refusal(`${playerName(match, droidSide)} declines the draw: it sees plenty to play for.`);
  }
  return agree(context, seat, offer);
}

function stillWaiting(match: Match, { kind, by }: Offer): Refusal {
  return new Refusal(
    `Your offer is waiting for ${playerName(match, opponentOf(by))}. **Decline ${kind}** withdraws it.`,
  );
}

const makeOffer = control(OFFER, async (context, params) => {
  const { kind } = params;
  if (kind !== 'draw' && kind !== 'takeback' && kind !== 'rematch') throw unknownControl();
  const seat = await seatFor(context, params);
  const { stored, side } = seat;
  const match = stored.data;
  const [standing, offer] = [match.offer, { kind, by: side }] as const;
  if (standing?.by === side) throw stillWaiting(match, standing);
  // Two people who offer the same thing have agreed. Two who each want their own action back have not.
  if (standing?.kind === kind && kind !== 'takeback') return agree(context, seat, standing);
  if (standing) throw await outOfDate(context, stored, `Answer the offer of a ${standing.kind} first.`);
  if (kind === 'takeback' && lastChoiceOf(match, side) < 0) throw new Refusal('You have no action to take back yet.');
  const other = match.players[opponentOf(side)];
  if (other.kind === 'gone') throw await outOfDate(context, stored, 'Your opponent has left, so there is no rematch.');
  if (other.kind === 'droid') return askDroid(context, seat, offer);
  return show(context, seat, { ...match, offer });
});

const answerOffer = control(ANSWER_OFFER, async (context, params) => {
  const seat = await seatFor(context, params);
  const match = seat.stored.data;
  const { offer } = match;
  if (!offer || offer.kind !== params.kind)
    throw await outOfDate(context, seat.stored, 'That offer is no longer open.');
  if (params.answer !== 'yes') return show(context, seat, { ...match, offer: null });
  if (offer.by === seat.side) throw stillWaiting(match, offer);
  return agree(context, seat, offer);
});

export const offerControls = [makeOffer, answerOffer];
