import { remove, revised, save } from '../store/changes.ts';
import { commitTo, retryingConflicts } from '../store/records.ts';
import type { OutsideStep } from './answer.ts';
import type { DiscordApi, Via } from './api.ts';
import { type AnyCard, type CardMessage, drawCard } from './card.ts';
import type { Scope } from './context.ts';
import { isGone, isRefusedByDiscord } from './errors.ts';
import { type Place, placeIdOf, places, servesAsWell } from './place.ts';

type Shown = NonNullable<CardMessage['shows']>;

/** Keeps the cards on Discord in step with their records. */
export class LiveCards {
  /** A message that has just been deleted, and need not be again. */
  removedId: string | undefined;

  constructor(
    private readonly api: DiscordApi,
    private readonly scope: Scope,
  ) {}

  /** Call once a message is on Discord. `isNew` tells a post from an edit. */
  async shown({ shows, private: isPrivate }: CardMessage, place: Place, isNew: boolean): Promise<void> {
    if (!shows) return;
    if (!isPrivate && shows.card.copies !== 'untracked') {
      const outdated = await retryingConflicts(() => this.remember(shows, place));
      if (outdated && isNew && outdated.messageId !== this.removedId)
        await this.reach(outdated, (via, messageId) => this.api.delete(via, messageId));
      if (outdated === place && isNew) return;
    }
    // Replies can overtake each other, so whoever sends one checks afterwards that it was not already old.
    await this.catchUp({ ...shows, view: isPrivate ? shows.view : undefined }, place);
  }

  async perform(step: OutsideStep): Promise<void> {
    const place = (await this.scope.records.get(places, placeIdOf(step.card, step.id)))?.data;
    if (step.do === 'refresh') {
      if (place) await this.catchUp({ card: step.card, id: step.id, version: 0, view: undefined }, place);
      return;
    }
    const where = place ?? { ...NO_TOKEN, channelId: step.channelId };
    await this.reach(where, async (via) => {
      const messageId = await this.api.post(via, step.message);
      await this.shown(step.message, { ...where, messageId, tokenMessageId: messageId }, true);
    });
  }

  /** Gives the copy that should no longer be there, if there is one. */
  private async remember({ card, id }: Shown, place: Place): Promise<Place | undefined> {
    const { records, store, tableId } = this.scope;
    const placeId = placeIdOf(card, id);
    const known = await records.get(places, placeId);
    if (known && servesAsWell(known.data, place)) return undefined;
    const rival = card.copies === 'delete' && known?.data.messageId !== place.messageId ? known?.data : undefined;
    if (rival && BigInt(rival.messageId) > BigInt(place.messageId)) return place;
    await commitTo(store, tableId, save(known ? revised(known, place) : records.create(places, placeId, place)));
    return rival;
  }

  private async catchUp({ card, id, version, view }: Shown, place: Place): Promise<void> {
    const { records } = this.scope;
    for (let shown = version; shown !== (await records.versionOf(card.kind, id)); ) {
      const stored = await records.get(card.kind, id);
      if (!stored) return;
      const message = await drawCard(this.scope, card, stored, view);
      const outcome = await this.reach(place, (via, messageId) => this.api.edit(via, messageId, message));
      if (outcome === 'gone') await this.forget(card, id, place);
      if (outcome !== 'done') return;
      shown = stored.version;
    }
  }

  private forget(card: AnyCard, id: string, { messageId }: Place): Promise<void> {
    const { records, store, tableId } = this.scope;
    return retryingConflicts(async () => {
      const known = await records.get(places, placeIdOf(card, id));
      if (known?.data.messageId === messageId) await commitTo(store, tableId, remove(known));
    });
  }

  /** Tries the token while it is good, then the channel. Failing both, the next click shows the card as it is. */
  private async reach(
    place: Place,
    call: (via: Via, messageId: string) => Promise<unknown>,
  ): Promise<'done' | 'gone' | 'failed'> {
    const { channelId, applicationId, token } = place;
    const ways: [Via, string][] = [[{ channelId }, place.messageId]];
    if (this.scope.now < place.tokenExpiresAt) ways.unshift([{ applicationId, token }, place.tokenMessageId]);
    for (const [via, messageId] of ways) {
      try {
        await call(via, messageId);
        return 'done';
      } catch (err) {
        if (isGone(err)) return 'gone';
        this.scope.log[isRefusedByDiscord(err) ? 'debug' : 'warn']({ err }, 'could not reach a card');
      }
    }
    return 'failed';
  }
}

const NO_TOKEN = { messageId: '', applicationId: '', token: '', tokenExpiresAt: 0, tokenMessageId: '' };
