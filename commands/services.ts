import type { DroidPool } from '../src/droid/pool.ts';

// The Discord layer knows no game, so the services that do are added to its type here. `src/bot.ts` supplies them.
declare module '../src/discord/context.ts' {
  interface Services {
    droid: DroidPool;
  }
}
