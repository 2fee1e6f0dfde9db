import { randomInt } from 'node:crypto';
import { DefaultRestOptions, Events, REST } from 'discord.js';
import type { Logger } from 'pino';
import { features } from '../commands/index.ts';
import { DiscordApi } from './discord/api.ts';
import { createClient, introduce, inviteLink, waitToIdentify } from './discord/gateway.ts';
import { Handlers } from './discord/handlers.ts';
import { JobLoop } from './discord/job-loop.ts';
import { Limits } from './discord/limits.ts';
import type { Observer } from './discord/observer.ts';
import { Registry } from './discord/register.ts';
import { readRequest } from './discord/request.ts';
import { Router } from './discord/router.ts';
import { Scopes } from './discord/scopes.ts';
import { Uptime } from './discord/uptime.ts';
import type { Chance } from './engine/chance.ts';
import { range } from './runtime/config.ts';
import { WorkInHand } from './runtime/work-in-hand.ts';
import type { Shards } from './store/driver.ts';
import { openDriver } from './store/open.ts';
import type { Store } from './store/records.ts';

export interface BotOptions {
  token: string;
  databaseUrl: string;
  log: Logger;
  /** Left out, the bot talks to Discord itself. */
  apiUrl?: string;
  guildId?: string;
  shards?: Shards;
  workers?: number;
  rateLimit?: boolean;
  now?: () => number;
  chance?: Chance;
  observe?: Observer;
}

export interface Bot {
  store: Store;
  inviteLink: string;
  /** Resolves when no interaction or job is in hand. */
  idle(): Promise<void>;
  /** Runs what is due now, without waiting for the next poll. */
  runDueJobs(): Promise<void>;
  /** Finishes the work in hand, then disconnects. */
  stop(): Promise<void>;
}

export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, log, apiUrl, now = Date.now, chance = (count) => randomInt(count), observe = () => {} } = options;
  const store = { driver: await openDriver(options.databaseUrl), log, now };
  const rest = new REST({ api: apiUrl ?? DefaultRestOptions.api }).setToken(token);
  const { application, gateway } = await introduce(rest);
  const shards = options.shards ?? { count: gateway.shards, ids: range(0, gateway.shards - 1) };
  const registry = new Registry(rest, features, options.guildId);
  await registry.sync(application, shards.ids.includes(0));

  const api = new DiscordApi(rest);
  const uptime = new Uptime(store, shards);
  const scopes = new Scopes({ store, log, chance, commandLink: (name) => registry.link(name) }, uptime);
  const work = new WorkInHand((err) => log.error({ err }, 'background work failed'));
  const jobs = new JobLoop({
    jobs: features.flatMap((feature) => feature.jobs ?? []),
    scopes,
    api,
    shards,
    work,
    observe,
  });
  const limits = new Limits(options.rateLimit ?? true);
  const router = new Router({
    handlers: new Handlers(features),
    scopes,
    api,
    limits,
    apiUrl,
    observe,
    afterWrites: (writes) => jobs.pollAfter(writes),
  });

  const client = createClient(shards, rest.options.api);
  client.on(Events.InteractionCreate, (interaction) => {
    const request = readRequest(interaction);
    if (request) work.add(router.handle(request));
  });
  await waitToIdentify(gateway, shards, log);
  const ready = new Promise((resolve) => client.once(Events.ClientReady, resolve));
  await client.login(token);
  await ready;
  const beat = async (): Promise<void> => {
    for (const id of shards.ids) await uptime.beat(id);
  };
  await beat();
  const timers = [setInterval(() => jobs.poll(), 1000), setInterval(() => work.add(beat()), 10_000)];
  return {
    store,
    inviteLink: inviteLink(application),
    idle: () => work.finished(),
    runDueJobs() {
      jobs.poll();
      return work.finished();
    },
    async stop() {
      for (const timer of timers) clearInterval(timer);
      jobs.stop();
      await client.destroy();
      await work.finished();
      await beat();
      api.close();
      await store.driver.close();
    },
  };
}
