import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/runtime/time.ts';

/** Every wait in a soak has an end, so that a bot that is stuck fails it. */
export async function waitUntil(isReached: () => boolean, ms: number, what: () => string): Promise<void> {
  for (const deadline = Date.now() + ms; !isReached(); await sleep(10)) {
    if (Date.now() > deadline) throw new Error(`Waited ${ms / SECOND} seconds in vain for ${what()}.`);
  }
}
