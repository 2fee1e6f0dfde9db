import { SECOND } from '../runtime/time.ts';
import { Refusal } from './answer.ts';
import { RateLimit } from './rate-limit.ts';
import { counted } from './text.ts';

/** How much one person may ask of the bot. */
export class Limits {
  private readonly requests = new RateLimit(30, SECOND / 3);
  private readonly costly = new RateLimit(3, 20 * SECOND);
  // Typing sends a request for each letter, which must not use up the allowance for the command itself.
  private readonly keystrokes = new RateLimit(60, SECOND / 10);

  constructor(private readonly on: boolean) {}

  checkRequest(userId: string, now: number): void {
    this.check(this.requests, userId, now, 'a burst of 30 requests, then 3 a second');
  }

  checkCostlyWork(userId: string, now: number): void {
    this.check(
      this.costly,
      userId,
      now,
      '3 reviews, replays, exports or large imports at once, then one every 20 seconds',
    );
  }

  allowsKeystroke(userId: string, now: number): boolean {
    return !this.on || this.keystrokes.take(userId, now) === 0;
  }

  private check(limit: RateLimit, userId: string, now: number, rule: string): void {
    const wait = this.on ? limit.take(userId, now) : 0;
    if (wait > 0) {
      throw new Refusal(
        `That is too fast: the limit is ${rule}. Try again in ${counted(Math.ceil(wait / SECOND), 'second')}.`,
      );
    }
  }
}
