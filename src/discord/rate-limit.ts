import { LimitedCollection } from 'discord.js';

const MOST_PEOPLE = 10_000;

/** Lets each person make `burst` requests at once, and one more every `intervalMs`. */
export class RateLimit {
  /** When each person's allowance is whole again. The person not heard from for longest is forgotten first. */
  private readonly wholeAt = new LimitedCollection<string, number>({ maxSize: MOST_PEOPLE });

  constructor(
    private readonly burst: number,
    private readonly intervalMs: number,
  ) {}

  /** Counts a request and gives 0, or else gives the milliseconds until one would be allowed. */
  take(userId: string, now: number): number {
    const wholeAt = Math.max(now, this.wholeAt.get(userId) ?? 0) + this.intervalMs;
    const wait = Math.round(wholeAt - now - this.burst * this.intervalMs);
    if (wait > 0) return wait;
    this.wholeAt.delete(userId);
    this.wholeAt.set(userId, wholeAt);
    return 0;
  }
}
