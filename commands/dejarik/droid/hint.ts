import { Refusal, whisper } from '../../../src/discord/answer.ts';
import type { Context } from '../../../src/discord/context.ts';
import { control } from '../../../src/discord/feature.ts';
import { counted } from '../../../src/discord/text.ts';
import type { Choice } from '../../../src/droid/tasks.ts';
import { makePosition } from '../../../src/engine/board/notation.ts';
import type { Position } from '../../../src/engine/board/position.ts';
import { withBoard } from '../card/board-embed.ts';
import { draftOf, positionNow } from '../match/history.ts';
import { isAgainstDroid } from '../match/match.ts';
import { myRunningMatches } from '../play/finding.ts';
import { moverAtStep } from '../play/guards.ts';
import { HINT } from '../routes.ts';
import { adviceOf } from '../words/actions.ts';
import { pairingOf } from '../words/match.ts';
import { unlessBusy } from './busy.ts';

function outlookOf({ chance, winsIn }: Choice): string {
  if (winsIn) return winsIn === 1 ? 'That wins the match.' : `You can force a win in ${counted(winsIn, 'turn')}.`;
  if (chance > 0.65) return 'You are ahead.';
  return chance < 0.35 ? 'You are behind, and this fights on best.' : 'The match is about even.';
}

/** Without the count of quiet turns, which hardly changes the advice. */
function layoutOf(position: Position): string {
  return makePosition({ ...position, quietTurns: 0 });
}

/** A match against the droid can start from any position, such as one copied from a match against a person. */
async function checkNotLive(context: Context, position: Position): Promise<void> {
  const live = (await myRunningMatches(context)).find(
    ({ data }) => !isAgainstDroid(data) && layoutOf(positionNow(data)) === layoutOf(position),
  );
  if (live)
    throw new Refusal(`This position stands in ${pairingOf(live.data)}, so it gets no hint until that moves on.`);
}

export const hint = control(HINT, async (context, turn) => {
  const match = (await moverAtStep(context, turn)).stored.data;
  if (!isAgainstDroid(match) || draftOf(match)) throw new Refusal('Hints are for actions against the droid.');
  const position = positionNow(match);
  await checkNotLive(context, position);
  const choice = await unlessBusy(context.droid.hint(position));
  const description = `${adviceOf(position, choice.action)}.\n${outlookOf(choice)}`;
  return whisper(await withBoard({ title: 'Hint', description }, { position, advice: choice.action }));
});
