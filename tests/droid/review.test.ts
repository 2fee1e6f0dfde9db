import { afterAll, expect, test } from 'vitest';
import { DroidPool } from '../../src/droid/pool.ts';
import { action, position } from '../engine/board/support.ts';

const pool = new DroidPool(1);
afterAll(() => pool.close());

const start = position('savrip@o5:9 karkath@o8:6 gold 0');

test('the turning point is where the loser threw the match away', async () => {
  const review = await pool.review(start, ['o5-o6', 'o8-o7xo6'].map(action));
  expect(review.chances.map((chance) => Math.round(chance * 100))).toEqual([100, 0, 0]);
  expect(review.turningPoint).toEqual({ index: 0, side: 'gold', better: action('o5-o6!o8'), cost: expect.closeTo(1) });
});

test('a match without a mistake has no turning point', async () => {
  expect(await pool.review(start, [action('o5-o6!o8')])).toEqual({ chances: [1, 1], mistakes: [], turningPoint: null });
});

test("a match that ended off the board is judged as it stood, and the winner's mistakes do not turn it", async () => {
  const review = await pool.review(start, [action('o5-o6')], 'gold');
  expect(review.chances[1]).toBeCloseTo(0);
  expect(review).toMatchObject({ mistakes: [{ index: 0 }], turningPoint: null });
  expect((await pool.review(start, [], 'blue')).chances).toEqual([1]);
});
