import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { renderContest } from '../../src/render/contest.ts';

/** The average distance from the left of the bright white pixels below the title: the counter and its path. */
async function middleOfPath(counters) {
  const picture = await loadImage(await renderContest(counters));
  const pen = createCanvas(picture.width, picture.height).getContext('2d');
  pen.drawImage(picture, 0, 0);
  const { data, width } = pen.getImageData(0, 80, picture.width, 390);
  const lefts: number[] = [];
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (data[4 * pixel] > 210 && data[4 * pixel + 2] > 230) lefts.push(pixel % width);
  }
  return lefts.reduce((sum, left) => sum + left, 0) / lefts.length;
}

test('the path runs left toward the first side, and right toward the second', async () => {
  const neutral = await middleOfPath([0, 0]);
  expect(await middleOfPath([3, 6])).toBeLessThan(neutral - 100);
  expect(await middleOfPath([-3, -6])).toBeGreaterThan(neutral + 100);
});
