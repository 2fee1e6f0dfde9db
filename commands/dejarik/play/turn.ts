// A turn by clicks: choose a monster and then its action, or in a draft a monster and then its space.
import { Refusal, type Step, update } from '../../../src/discord/answer.ts';
import type { Context } from '../../../src/discord/context.ts';
import { control, unknownControl } from '../../../src/discord/feature.ts';
import { listed } from '../../../src/discord/text.ts';
import { addPick, type Draft, type DraftPick, freeMonsters, freeSpaces } from '../../../src/engine/board/draft.ts';
import { isMonsterId } from '../../../src/engine/board/monsters.ts';
import type { Action, Position } from '../../../src/engine/board/position.ts';
import { play } from '../../../src/engine/board/rules.ts';
import { isSpace } from '../../../src/engine/board/spaces.ts';
import { SECOND } from '../../../src/runtime/time.ts';
import { drawMatch, saveAndDraw } from '../card/match-card.ts';
import type { MatchView } from '../card/match-controls.ts';
import { draftOf, positionNow } from '../match/history.ts';
import type { Match } from '../match/match.ts';
import { afterAction, afterPick, touched } from '../match/progress.ts';
import { ACT, CHOOSE, PICK, PLACE } from '../routes.ts';
import { explainRefusal } from '../words/illegal.ts';
import { nameOf } from '../words/monsters.ts';
import { readAction, readPick } from '../words/typed.ts';
import { moverAtStep, type Seat } from './guards.ts';

/** Looking at a monster puts off the reminder. That takes a write, so it is noted only this often. */
const TOUCH_INTERVAL_MS = 15 * SECOND;

export function legalActionFrom(position: Position, text: string): Action {
  const action = readAction(position, text);
  if (!action.ok) throw new Refusal(action.reason);
  const played = play(position, action.value);
  if (!played.ok) throw new Refusal(explainRefusal(position, action.value, played.reason));
  return action.value;
}

function draftWith(draft: Draft, pick: DraftPick): Draft {
  const next = addPick(draft, pick);
  if (next.ok) return next.value;
  const free = freeMonsters(draft).map((monster) => nameOf({ monster }));
  throw new Refusal(
    next.reason === 'monster-taken'
      ? `${nameOf(pick)} is taken. You can pick ${listed(free, 'or')}.`
      : `${nameOf(pick)} can't start on ${pick.space}. It can start on ${listed(freeSpaces(draft), 'or')}.`,
  );
}

/** The match after the mover's action or pick. */
export function afterText(match: Match, text: string, now: number): Match {
  const draft = draftOf(match);
  if (!draft) return afterAction(match, legalActionFrom(positionNow(match), text), now);
  const pick = readPick(draft, text);
  if (!pick.ok) throw new Refusal(pick.reason);
  return afterPick(match, draftWith(draft, pick.value), now);
}

async function showFirstChoice(context: Context, { stored, side }: Seat, view: MatchView): Promise<Step> {
  const match = stored.data;
  const worthNoting = !match.turn.reminded && context.now - match.touchedAt[side] >= TOUCH_INTERVAL_MS;
  if (!worthNoting) return update(await drawMatch(context, stored, view));
  return update(await saveAndDraw(context, stored, touched(match, side, context.now), view));
}

async function playSecondChoice(context: Context, { stored }: Seat, text: string): Promise<Step> {
  return update(await saveAndDraw(context, stored, afterText(stored.data, text, context.now)));
}

const choose = control(CHOOSE, async (context, { space, ...turn }) => {
  if (!isSpace(space)) throw unknownControl();
  return showFirstChoice(context, await moverAtStep(context, turn), { choice: space });
});

const act = control(ACT, async (context, turn, { values: [action = ''] }) =>
  playSecondChoice(context, await moverAtStep(context, turn), action),
);

const pick = control(PICK, async (context, turn, { values: [monster = ''] }) => {
  const seat = await moverAtStep(context, turn);
  const draft = draftOf(seat.stored.data);
  if (!draft || !isMonsterId(monster)) throw unknownControl();
  const isLastSpace = freeSpaces(draft).length === 1;
  return isLastSpace ? playSecondChoice(context, seat, monster) : showFirstChoice(context, seat, { pick: monster });
});

const place = control(PLACE, async (context, { monster, space, ...turn }) =>
  playSecondChoice(context, await moverAtStep(context, turn), `${monster} ${space}`),
);

export const turnControls = [choose, act, pick, place];
