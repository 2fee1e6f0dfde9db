import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openChart, PALETTE, roundTicks } from '../../src/render/chart.ts';
import { drawBars } from '../../src/render/chart-marks.ts';

const spec = {
  title: 'Test',
  x: { title: 'Total', from: 0, to: 10, ticks: [0, 10] },
  y: { from: 0, to: 1, ticks: [0, 1] },
};

test('ticks are round numbers', () => {
  expect(roundTicks(3, 31)).toEqual([5, 10, 15, 20, 25, 30]);
  expect(roundTicks(-3, 2)).toEqual([-3, -2, -1, 0, 1, 2]);
  expect(roundTicks(1500, 1500)).toEqual([1500]);
});

test('ticks stay on the axis, and there are never too many', () => {
  fc.assert(
    fc.property(fc.integer({ min: -2000, max: 2000 }), fc.nat(5000), (from, length) => {
      const ticks = roundTicks(from, from + length, 6);
      expect(ticks.length).toBeGreaterThan(0);
      expect(ticks.length).toBeLessThanOrEqual(6);
      expect(ticks.filter((tick) => tick < from || tick > from + length)).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('an axis with one value puts it in the middle', () => {
  const { x, plot } = openChart({ ...spec, x: { title: 'Match', from: 1, to: 1, ticks: [1] } });
  expect(x(1)).toBe((plot.left + plot.right) / 2);
});

test('a bar reaches its value and no further', () => {
  const chart = openChart(spec);
  drawBars(chart, [{ x: 5, y: 0.5 }], PALETTE.first);
  const colourAt = (height) =>
    `#${Buffer.from(chart.pen.getImageData(chart.x(5), chart.y(height), 1, 1).data.slice(0, 3)).toString('hex')}`;
  expect(colourAt(0.48)).toBe(PALETTE.first);
  expect(colourAt(0.52)).not.toBe(PALETTE.first);
});
