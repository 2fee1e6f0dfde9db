import { refresh, update, whisper } from '../../../src/discord/answer.ts';
import { button, buttonRows } from '../../../src/discord/components.ts';
import { control } from '../../../src/discord/feature.ts';
import type { Message } from '../../../src/discord/message.ts';
import { opponentOf } from '../../../src/engine/board/position.ts';
import { MATCH_CARD } from '../card/match-card.ts';
import { bothHaveActed, forfeited } from '../match/progress.ts';
import { saveMatch } from '../match/save.ts';
import { RESIGN } from '../routes.ts';
import { playerName } from '../words/match.ts';
import { alreadyOver, loadMatch, type Seat, seatAtStep, seatIn } from './guards.ts';

function question({ stored: { id, data: match }, side }: Seat): Message {
  const cost = bothHaveActed(match)
    ? `${playerName(match, opponentOf(side))} will win${match.terms.rated ? ', and the match is rated' : ''}.`
    : 'Until both sides have acted, that aborts the match, and nobody loses.';
  return {
    content: `Resign? ${cost}`,
    components: buttonRows(
      button(RESIGN.id({ id, answer: 'yes' }), 'Yes, resign', { style: 'danger' }),
      button(RESIGN.id({ id, answer: 'no' }), 'Keep playing'),
    ),
  };
}

export const resign = control(RESIGN, async (context, { id, answer }) => {
  if (answer === 'ask') return whisper(question(await seatAtStep(context, { id })));
  const { stored, side } = seatIn(context, await loadMatch(context, id));
  const over = alreadyOver(stored.data);
  if (over) return [update({ content: over }), refresh(MATCH_CARD, id)];
  if (answer !== 'yes') return update({ content: 'The match goes on.' });
  await saveMatch(context, stored, forfeited(stored.data, side, 'resignation', context.now));
  const content = bothHaveActed(stored.data) ? 'You resigned.' : 'You called the match off.';
  return [update({ content }), refresh(MATCH_CARD, id)];
});
