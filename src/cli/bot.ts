import { startBot } from '../bot.ts';
import type { Config } from '../runtime/config.ts';
import { HostError } from '../runtime/host-error.ts';
import { createLog } from '../runtime/log.ts';

export async function runBot(config: Config): Promise<void> {
  const { token } = config;
  if (!token) throw new HostError("Set DISCORD_TOKEN to your bot's token, in .env or the environment.");
  const log = createLog(config.logLevel);
  const bot = await startBot({ ...config, token, log });
  log.info({ invite: bot.inviteLink }, 'connected');
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => bot.stop().then(() => process.exit()));
}
