import { z } from 'zod';
import type { Card } from '../../../src/discord/card.ts';
import { button, buttonRows } from '../../../src/discord/components.ts';
import type { Scope } from '../../../src/discord/context.ts';
import type { Message } from '../../../src/discord/message.ts';
import { mention, plain, timestamp } from '../../../src/discord/text.ts';
import { DAY } from '../../../src/runtime/time.ts';
import type { Kind, Stored } from '../../../src/store/kind.ts';
import { EMBED_COLOURS, withBoard } from '../card/board-embed.ts';
import { LESSON_BUTTON } from '../card/match-controls.ts';
import { startOf } from '../match/history.ts';
import { personSchema } from '../match/match.ts';
import { describeTerms, termsSchema } from '../match/terms.ts';
import { ANSWER_CHALLENGE } from '../routes.ts';

const challengeSchema = z.object({
  challenger: personSchema,
  /** Null where anyone may accept. */
  opponent: personSchema.nullable(),
  terms: termsSchema,
});

export type Challenge = z.infer<typeof challengeSchema>;

/** An answer deletes the challenge. The match that it starts takes over its id. */
export const CHALLENGE: Kind<Challenge> = {
  name: 'dejarik-challenge',
  format: 1,
  schema: challengeSchema,
  // It outlasts its expiry, so that its card can be told of that even after an outage.
  keepMs: () => 7 * DAY,
  privacy: {
    people: ({ challenger, opponent }) => [challenger.id, ...(opponent ? [opponent.id] : [])],
    exportFor: ({ challenger, terms }, userId) => ({ sentByYou: challenger.id === userId, terms }),
    forget: () => null,
  },
};

export function expiryOf({ createdAt }: Stored<Challenge>): number {
  return createdAt + DAY;
}

async function render({ now }: Scope, stored: Stored<Challenge>): Promise<Message> {
  const { challenger, opponent, terms } = stored.data;
  if (now >= expiryOf(stored)) return { content: `${plain(challenger.name)}'s dejarik challenge has expired.` };
  const answering = (answer: string): string => ANSWER_CHALLENGE.id({ id: stored.id, answer });
  const position = terms.position ? startOf({ start: terms.position, actions: [] }) : undefined;
  const embed = {
    title: `${plain(challenger.name)} vs ${opponent ? plain(opponent.name) : 'anyone'}`,
    color: EMBED_COLOURS.neutral,
    description: [
      describeTerms(terms),
      ...(position ? [`${plain(challenger.name)} plays ${position.turn}.`] : []),
      `Expires ${timestamp(expiryOf(stored))}.`,
    ].join('\n'),
  };
  return {
    ...(position ? await withBoard(embed, { position }) : { embeds: [embed] }),
    content: `**${plain(challenger.name)}** challenges ${opponent ? mention(opponent.id) : 'anyone'} to dejarik.`,
    ping: opponent ? [opponent.id] : [],
    components: buttonRows(
      button(answering('accept'), 'Accept', { style: 'success' }),
      opponent !== null && button(answering('decline'), 'Decline'),
      button(answering('cancel'), 'Cancel'),
      LESSON_BUTTON,
    ),
  };
}

export const CHALLENGE_CARD: Card<Challenge> = { kind: CHALLENGE, copies: 'keep', render };
