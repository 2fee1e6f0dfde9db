import { post, Refusal, type Step, update, whisper } from '../../../src/discord/answer.ts';
import { drawCard } from '../../../src/discord/card.ts';
import type { Context } from '../../../src/discord/context.ts';
import { command, control, unknownControl } from '../../../src/discord/feature.ts';
import { makeAction } from '../../../src/engine/board/notation.ts';
import type { Action } from '../../../src/engine/board/position.ts';
import { legalActions } from '../../../src/engine/board/rules.ts';
import { isSpace } from '../../../src/engine/board/spaces.ts';
import { revised, save } from '../../../src/store/changes.ts';
import type { Stored } from '../../../src/store/kind.ts';
import { unlessBusy } from '../droid/busy.ts';
import { positionNow, turnsOf } from '../match/history.ts';
import { legalActionFrom } from '../play/turn.ts';
import { PUZZLE_ACT, PUZZLE_CHOOSE, PUZZLE_GIVE_UP, PUZZLE_OPEN, PUZZLE_SHARE } from '../routes.ts';
import { turnSentence } from '../words/match.ts';
import { ATTEMPT, type Attempt, dayOf, givenUp, newAttempt, solved, turnsLeft } from './attempt.ts';
import { PUZZLE_CARD, type PuzzleView, sharedResult } from './card.ts';

async function openPuzzle(context: Context): Promise<Step> {
  const { records, user, now } = context;
  const known = await records.get(ATTEMPT, user.id);
  if (known?.data.day === dayOf(now)) return whisper(await drawCard(context, PUZZLE_CARD, known));
  const attempt = newAttempt(user.id, now, known?.data);
  const stored = known ? revised(known, attempt) : records.create(ATTEMPT, user.id, attempt);
  await context.commit(save(stored));
  return whisper(await drawCard(context, PUZZLE_CARD, stored));
}

/** A puzzle that was begun before midnight can be finished after it, until the next one is opened. */
async function attemptOn(context: Context, day: number): Promise<Stored<Attempt>> {
  const stored = await context.records.get(ATTEMPT, context.user.id);
  if (stored?.data.day === day) return stored;
  throw new Refusal(`That puzzle is closed. ${context.commandLink('dejarik puzzle')} has today's.`);
}

async function attemptAt(context: Context, { day, step }: { day: number; step: number }): Promise<Stored<Attempt>> {
  const stored = await attemptOn(context, day);
  if (stored.data.state === 'open' && stored.data.tries.length === step) return stored;
  const current = await drawCard(context, PUZZLE_CARD, stored);
  throw new Refusal('The puzzle had already moved on, so that changed nothing. The card is now up to date.', {
    current,
  });
}

async function show(context: Context, stored: Stored<Attempt>, view?: PuzzleView): Promise<Step> {
  return update(await drawCard(context, PUZZLE_CARD, stored, view));
}

async function saveAndShow(
  context: Context,
  stored: Stored<Attempt>,
  attempt: Attempt,
  view?: PuzzleView,
): Promise<Step> {
  const next = revised(stored, attempt);
  await context.commit(save(next));
  return show(context, next, view);
}

/** The attempt with this action and the best defence played, and whether it still wins in time. */
async function answered(context: Context, attempt: Attempt, action: Action): Promise<{ wins: boolean; line: Attempt }> {
  const { wins, defence } = await unlessBusy(context.droid.judge(positionNow(attempt), action, turnsLeft(attempt)));
  const played = defence ? [action, defence] : [action];
  const line = { ...attempt, actions: [...attempt.actions, ...played.map(makeAction)] };
  const [next] = legalActions(positionNow(line));
  if (wins && next?.kind === 'pass') return answered(context, line, next);
  return { wins, line: wins && !next ? solved(line) : line };
}

const act = control(PUZZLE_ACT, async (context, turn, { values: [text = ''] }) => {
  const stored = await attemptAt(context, turn);
  const attempt = stored.data;
  const { wins, line } = await answered(context, attempt, legalActionFrom(positionNow(attempt), text));
  const tries = [...attempt.tries, wins];
  if (wins) return saveAndShow(context, stored, { ...line, tries });
  const refutation = turnsOf(line).slice(attempt.actions.length).map(turnSentence);
  const miss = [...refutation, 'The board is back as it was.'].join('\n');
  return saveAndShow(context, stored, { ...attempt, tries }, { miss });
});

const choose = control(PUZZLE_CHOOSE, async (context, { space, ...turn }) => {
  if (!isSpace(space)) throw unknownControl();
  return show(context, await attemptAt(context, turn), { choice: space });
});

const giveUp = control(PUZZLE_GIVE_UP, async (context, { answer, ...turn }) => {
  const stored = await attemptAt(context, turn);
  if (answer !== 'yes') return show(context, stored, { askingToGiveUp: answer === 'ask' });
  const rest = await unlessBusy(context.droid.solve(positionNow(stored.data), turnsLeft(stored.data)));
  return saveAndShow(context, stored, givenUp(stored.data, rest.map(makeAction)));
});

const share = control(PUZZLE_SHARE, async (context, { day }) => {
  const stored = await attemptOn(context, day);
  if (stored.data.state !== 'solved') throw new Refusal('Solve the puzzle first, and then you can share your result.');
  if (stored.data.shared) throw new Refusal('You have already shared this result.');
  const card = await saveAndShow(context, stored, { ...stored.data, shared: true });
  return [card, post(sharedResult(context.user.name, stored.data))];
});

export const puzzle = command({ name: 'puzzle', description: "Solve today's puzzle, in private", run: openPuzzle });

export const puzzleControls = [control(PUZZLE_OPEN, openPuzzle), choose, act, giveUp, share];
