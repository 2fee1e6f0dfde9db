import { setImmediate } from 'node:timers/promises';
import { DAY } from '../runtime/time.ts';
import { BATCH_SIZE } from './driver.ts';
import type { Store } from './records.ts';

/** Far longer than Discord would wait to repeat an event. */
const KEEP_RECEIPTS = DAY;

/** Removes what has expired, in batches small enough that nobody waits for them. */
export async function sweep({ driver, now }: Store): Promise<void> {
  while (await driver.sweep(now(), now() - KEEP_RECEIPTS, BATCH_SIZE)) await setImmediate();
}
