import type { Command } from 'commander';
import { type Config, readConfig } from '../runtime/config.ts';
import { readEnvFile } from '../runtime/env-file.ts';

// Each call loads its own code, so that the quick ones start without discord.js or a database.

export function addHostCommands(program: Command): void {
  program
    .command('start')
    .description('run the bot if DISCORD_TOKEN is set, else the practice table (the default)')
    .action(() => (loadConfig().token ? bot() : practice()));
  program.command('bot').description('run the bot').action(bot);
  program.command('practice').description('serve the practice table, which needs no Discord').action(practice);
  program
    .command('backup')
    .description('copy the whole database to a file, even while the bot runs')
    .argument('<file>')
    .action(async (file: string) => (await import('./backup.ts')).backUp(loadConfig(), file));
  program
    .command('restore')
    .description('load a backup into an empty database')
    .argument('<file>')
    .action(async (file: string) => (await import('./backup.ts')).restore(loadConfig(), file));
}

async function bot(): Promise<void> {
  const config = loadConfig();
  await (await import('./bot.ts')).runBot(config);
}

async function practice(): Promise<void> {
  const config = loadConfig();
  await (await import('./practice.ts')).runPractice(config);
}

/** The environment wins over `.env`. */
function loadConfig(): Config {
  return readConfig({ ...readEnvFile(), ...process.env });
}
