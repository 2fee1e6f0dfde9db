import { Command } from 'commander';
import { HostError } from '../runtime/host-error.ts';
import { loadConfig } from './settings.ts';

export async function runProgram(argv: string[]): Promise<void> {
  const program = new Command('holotable');
  program
    .command('bot')
    .description('run the bot')
    .action(async () => (await import('./bot.ts')).runBot(loadConfig()));
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
