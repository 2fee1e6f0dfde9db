import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Lane } from '../../src/runtime/lane.ts';

test('a lane runs so many at once, in order, and a failure gives its place up', async () => {
  const lane = new Lane(2);
  const started = [];
  let [running, most] = [0, 0];
  const job = (number) => async () => {
    started.push(number);
    most = Math.max(most, ++running);
    await setImmediate();
    running--;
    if (number < 2) throw new Error('Failed');
  };
  const jobs = Promise.allSettled([0, 1, 2, 3, 4].map((number) => lane.run(job(number))));
  expect(lane.waiting).toBe(3);
  expect((await jobs).filter(({ status }) => status === 'fulfilled')).toHaveLength(3);
  expect({ started, most, waiting: lane.waiting }).toEqual({ started: [0, 1, 2, 3, 4], most: 2, waiting: 0 });
});
