import { randomBytes } from 'node:crypto';
import {
  type APIMessage,
  type InteractionResponseType,
  REST,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import type { Message } from './message.ts';
import { requestOf } from './multipart.ts';
import { editPayload, newPayload, type Payload } from './payload.ts';

export const ORIGINAL = '@original';

/** Reaches a message through an interaction's token, which needs no permission but lasts 15 minutes. */
export interface ByToken {
  applicationId: string;
  token: string;
}

export interface ByChannel {
  channelId: string;
}

export type Via = ByToken | ByChannel;

/** The calls that put messages on Discord. */
export class DiscordApi {
  // Discord exempts tokens from its global limit, which discord.js would apply to them. Each token also leaves a
  // rate-limit bucket behind, so those are swept often.
  private readonly tokens: REST;

  constructor(private readonly bot: REST) {
    const { api } = bot.options;
    this.tokens = new REST({ api, globalRequestsPerSecond: Number.POSITIVE_INFINITY, handlerSweepInterval: 5000 });
  }

  /** An interaction's first answer. Gives the id of the message that it made, when asked to. */
  async callback(
    { id, token }: { id: string; token: string },
    type: InteractionResponseType,
    { body: data, files }: Partial<Payload> = {},
    wantMessageId = false,
  ): Promise<string | undefined> {
    const query = wantMessageId ? new URLSearchParams({ with_response: 'true' }) : undefined;
    const request = { auth: false, query, ...requestOf({ body: { type, data }, files }) };
    const send = (): Promise<unknown> => this.tokens.post(Routes.interactionCallback(id, token), request);
    // discord.js does not retry a connection that was closed under it. An answer can only count once, so it is safe to.
    const result = await send().catch((error) => (error.code === 'UND_ERR_SOCKET' ? send() : Promise.reject(error)));
    return (result as RESTPostAPIInteractionCallbackWithResponseResult | undefined)?.resource?.message?.id;
  }

  /** Gives the new message's id. */
  async post(via: Via, message: Message): Promise<string> {
    const { body, files } = newPayload(message);
    // With a nonce, a request that is retried after a timeout does not post twice.
    const once = { nonce: randomBytes(12).toString('hex'), enforce_nonce: true };
    const sent =
      'token' in via
        ? await this.tokens.post(Routes.webhook(via.applicationId, via.token), {
            auth: false,
            ...requestOf({ body, files }),
          })
        : await this.bot.post(Routes.channelMessages(via.channelId), requestOf({ body: { ...body, ...once }, files }));
    return (sent as APIMessage).id;
  }

  /** Gives the message's id. */
  async edit(via: Via, messageId: string, message: Message): Promise<string> {
    const { rest, path, auth } = this.locate(via, messageId);
    return ((await rest.patch(path, { auth, ...requestOf(editPayload(message)) })) as APIMessage).id;
  }

  async delete(via: Via, messageId: string): Promise<void> {
    const { rest, path, auth } = this.locate(via, messageId);
    await rest.delete(path, { auth });
  }

  close(): void {
    for (const rest of [this.tokens, this.bot]) {
      rest.clearHandlerSweeper();
      rest.clearHashSweeper();
    }
  }

  private locate(via: Via, messageId: string): { rest: REST; path: `/${string}`; auth: boolean } {
    return 'token' in via
      ? { rest: this.tokens, path: Routes.webhookMessage(via.applicationId, via.token, messageId), auth: false }
      : { rest: this.bot, path: Routes.channelMessage(via.channelId, messageId), auth: true };
  }
}
