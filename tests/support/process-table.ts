import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { StandIn } from '../../src/practice/stand-in/index.ts';
import { BotProcess } from './bot-process.ts';
import { openApiCheck } from './openapi.ts';
import { Problems } from './problems.ts';
import { scratchFolder } from './scratch.ts';
import { Stage } from './stage.ts';

const PATIENCE = 15_000;
const QUIET = 100;

/** The people of `openTable`, on the real clock, for bots that run as child processes. None runs at first. */
export async function openProcessTable({ shards = 1, databaseUrl = '' } = {}) {
  const cwd = scratchFolder();
  const discord = await StandIn.start({ shards, checkBody: openApiCheck() });
  const problems = new Problems(discord);
  const bots: BotProcess[] = [];
  const defaults = { DATABASE_URL: databaseUrl || join(cwd, 'holotable.db'), RATE_LIMIT: 'off' };

  // Another process cannot say that it is idle, so a spell without requests stands for that.
  async function settle() {
    for (let last: unknown = null; last !== discord.rest.requests.at(-1); await sleep(QUIET)) {
      last = discord.rest.requests.at(-1);
    }
  }

  const stage = new Stage(discord, {
    settle,
    async waitFor(interaction) {
      problems.watch(interaction);
      await interaction.until(() => interaction.isAnswered, PATIENCE);
      await settle();
    },
  });
  onTestFinished(async () => {
    await Promise.all(bots.map((bot) => bot.kill()));
    await discord.close();
    problems.assertNone();
  });

  /** Starts `holotable bot` without waiting for it, for a start that should fail. */
  function spawnBot(env: Record<string, string> = {}) {
    const bot = new BotProcess(discord, { cwd, env: { ...defaults, ...env }, onLine: (line) => problems.write(line) });
    bots.push(bot);
    return bot;
  }

  return {
    ...stage,
    databaseUrl: defaults.DATABASE_URL,
    logs: problems.logs,
    tolerate: problems.tolerate,
    faults: discord.rest.faults,
    requests: discord.rest.requests,
    refusals: discord.rest.refusals,
    spawnBot,
    startBot: (env?: Record<string, string>) => spawnBot(env).ready(),
  };
}
