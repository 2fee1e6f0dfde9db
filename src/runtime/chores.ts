import type { WorkInHand } from './work-in-hand.ts';

/** Housekeeping on timers. No game depends on one firing: they only look for what the database says is due. */
export class Chores {
  private readonly timers: NodeJS.Timeout[] = [];

  constructor(private readonly work: WorkInHand) {}

  /** A turn is skipped while the last one is still going, so that a slow database does not pile them up. */
  every(ms: number, chore: () => Promise<unknown>): void {
    let busy = false;
    const run = async (): Promise<void> => {
      busy = true;
      await chore().finally(() => {
        busy = false;
      });
    };
    this.timers.push(setInterval(() => busy || this.work.add(run()), ms));
  }

  stop(): void {
    for (const timer of this.timers) clearInterval(timer);
  }
}
