import { expect, test } from 'vitest';
import { identifyDelay } from '../../src/discord/gateway.ts';
import { DAY, SECOND } from '../../src/runtime/time.ts';
import { openTable } from '../support/table.ts';

test.each([1, 3, 40])('a crash loop with %i shards never uses up the daily identifies', (shards) => {
  let remaining = 1000;
  for (let time = 0; ; remaining -= shards) {
    time += SECOND + identifyDelay({ total: 1000, remaining, reset_after: DAY - time }, shards);
    if (time >= DAY) break;
  }
  expect(remaining).toBeGreaterThanOrEqual(50);
  expect(identifyDelay({ total: 1000, remaining: 900, reset_after: DAY }, shards)).toBe(0);
});

test('commands are registered only when they have changed', async () => {
  const { requests, restart } = await openTable();
  await restart();
  expect(requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
});
