import type { Kind, Stored } from '../store/kind.ts';
import type { Scope } from './context.ts';
import type { Message } from './message.ts';

/** A message that shows a record, and that is kept up to date with it. */
export interface Card<Data, View = never> {
  kind: Kind<Data>;
  /**
   * What happens when the card is posted again. `keep` leaves older copies and `delete` removes the last one, so
   * that the controls follow the talk. `untracked` saves a write, for a card that only its own controls change:
   * `refresh` cannot find it.
   */
  copies: 'keep' | 'delete' | 'untracked';
  /** `view` is a passing state that is not stored, such as the monster that was just clicked. */
  render(scope: Scope, stored: Stored<Data>, view?: View): Message | Promise<Message>;
}

export type AnyCard = Card<unknown, unknown>;

export interface CardMessage extends Message {
  shows?: { card: AnyCard; id: string; version: number; view: unknown };
}

/** Renders a card for `post` or `update`, marked with what it shows so that it can be kept up to date. */
export async function drawCard<Data, View>(
  scope: Scope,
  card: Card<Data, View>,
  stored: Stored<Data>,
  view?: View,
): Promise<CardMessage> {
  const shows = { card: card as AnyCard, id: stored.id, version: stored.version, view };
  return { ...(await card.render(scope, stored, view)), shows };
}
