import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { publicView } from '../../src/engine/story/view.ts';
import { renderCrawl } from '../../src/render/story/crawl.ts';
import { renderEnding } from '../../src/render/story/ending.ts';
import { called } from '../engine/story/support.ts';

/** For each row of the picture, the columns whose colour passes the test. */
async function rowsOf(picture: Buffer, passes: (red: number, green: number, blue: number) => boolean) {
  const image = await loadImage(picture);
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const columns = [...Array(image.width).keys()];
  return Array.from({ length: image.height }, (_, row) =>
    columns.filter((column) => {
      const at = (row * image.width + column) * 4;
      return passes(data[at]!, data[at + 1]!, data[at + 2]!);
    }),
  );
}
const yellow = (red, green, blue) => red > 150 && green > 120 && blue < 90;
const skyBlue = (red, _green, blue) => red < 120 && blue > 220;

test('the crawl recedes, and a word longer than a line stays on the page', async () => {
  const rows = (await rowsOf((await renderCrawl('W'.repeat(80), 'M'.repeat(1000)))!, yellow)).filter(
    (row) => row.length,
  );
  const widest = (part: number[][]) => Math.max(...part.map((row) => row.at(-1)! - row[0]!));
  expect(widest(rows.slice(0, 40))).toBeLessThan(0.6 * widest(rows.slice(-100)));
  expect(widest(rows)).toBeLessThan(740);
});

test('hundreds of line breaks do not make a tall picture', async () => {
  expect((await loadImage((await renderCrawl('Title', 'a\n'.repeat(500)))!)).height).toBeLessThan(1200);
});

test.each(['“Łódź” — déjà vu…', 'Далёкая галактика', 'Tiếng Việt'])('%s is drawn', async (text) => {
  expect(await renderCrawl('Title', text)).toBeInstanceOf(Buffer);
});

test.each(['遠い昔', 'War 😀', 'منذ زمن'])('%s is left out, in the text or the title', async (text) => {
  expect([await renderCrawl('Title', text), await renderCrawl(text, 'War')]).toEqual([null, null]);
});

test('the ending marks each scene by how it went', async () => {
  const rows = await rowsOf(await renderEnding(publicView(called(['won', 'bad', 'bad', 'won']))), skyBlue);
  const marked = [0, 1, 2, 3].map((scene) => rows[190 + scene * 66 + 20]!.length > 10);
  expect(marked).toEqual([true, false, false, true]);
});
