import { setImmediate } from 'node:timers/promises';

const TURN_MS = 4;

let turnBegan = 0;

/** Visits each item, and lets the rest of the program run every few milliseconds, so a large import holds nobody up. */
export async function inTurns<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  for (const item of items) {
    visit(item);
    if (performance.now() - turnBegan < TURN_MS) continue;
    await setImmediate();
    turnBegan = performance.now();
  }
}
