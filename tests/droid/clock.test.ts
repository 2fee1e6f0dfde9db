import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { now, shareOfTime } from '../../src/droid/clock.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

function think(isTimeUp: () => boolean) {
  let ms = 0;
  for (; !isTimeUp(); ms++) vi.advanceTimersByTime(1);
  return ms;
}

test('a request alone has all the time until it is due', () => {
  expect(think(shareOfTime(now() + 1000, () => 1))).toBe(1000);
});

test('twenty requests think less, and the last is answered when a lone one would be', () => {
  const dueAt = now() + 1000;
  const thoughts = Array.from({ length: 20 }, (_, answered) => think(shareOfTime(dueAt, () => 20 - answered)));
  expect(thoughts).toEqual(Array(20).fill(50));
});

test('a newcomer cuts short the request in hand', () => {
  const startedAt = now();
  expect(think(shareOfTime(startedAt + 1000, () => (now() - startedAt < 600 ? 1 : 2)))).toBe(600);
});

test('a request that is overdue gets no time', () => {
  expect(think(shareOfTime(now() - 5, () => 1))).toBe(0);
});
