import { Refusal } from '../../../src/discord/answer.ts';
import { DroidBusy } from '../../../src/droid/pool.ts';

/** Waits for the droid on behalf of someone who can be told to try again. */
export function unlessBusy<Value>(request: Promise<Value>): Promise<Value> {
  return request.catch((error: unknown) => {
    throw error instanceof DroidBusy ? new Refusal('The droid has too much to do. Try again in a moment.') : error;
  });
}
