import { expect, test } from 'vitest';
import { balancer } from '../../src/droid/threads.ts';

const threads = (...inHand: number[]) => inHand.map((currentUsage, id) => ({ id, currentUsage }));
const quick = { name: 'quick' };

test('an idle thread is chosen, and else a new one while there is room', () => {
  expect(balancer(3)(quick, threads(1, 0))?.id).toBe(1);
  expect(balancer(3)(quick, threads(1, 1))).toBeNull();
});

test('a quick request shares with the slow one, never with another quick one', () => {
  const choose = balancer(3);
  expect(choose({ name: 'slow' }, threads(1, 0, 1))?.id).toBe(1);
  expect(choose(quick, threads(1, 1, 1))?.id).toBe(1);
});
