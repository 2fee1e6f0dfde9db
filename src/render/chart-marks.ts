import type { SKRSContext2D } from '@napi-rs/canvas';
import { type Chart, drawText, PALETTE, textWidth } from './chart.ts';

/** In the values of the chart's axes, not in pixels. */
export interface Point {
  x: number;
  y: number;
}

export interface Marker {
  shape: 'circle' | 'diamond';
  colour: string;
  radius?: number;
}

/** Two sides, as 🔵 and 🔶 stand for them in a card's text. */
export const SIDE_MARKERS = {
  a: { shape: 'circle', colour: PALETTE.first },
  b: { shape: 'diamond', colour: PALETTE.second },
} as const satisfies Record<string, Marker>;

const LEGEND_TOP = 38;

export function drawLine(chart: Chart, points: readonly Point[], colour: string, dashed = false): void {
  const { pen } = chart;
  pen.save();
  trace(chart, points);
  pen.strokeStyle = colour;
  pen.lineWidth = dashed ? 3 : 5;
  pen.lineJoin = 'round';
  pen.setLineDash(dashed ? [10, 8] : []);
  pen.stroke();
  pen.restore();
}

/** Tints what lies between a line and the level `baseline`. */
export function drawArea(chart: Chart, points: readonly Point[], baseline: number, colour: string): void {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return;
  const { pen } = chart;
  pen.save();
  trace(chart, [{ x: first.x, y: baseline }, ...points, { x: last.x, y: baseline }]);
  pen.fillStyle = colour;
  pen.globalAlpha = 0.22;
  pen.fill();
  pen.restore();
}

/** A bar one unit wide from 0 up to each point, so let the x axis run half a unit past the first and the last. */
export function drawBars({ pen, x, y }: Chart, bars: readonly Point[], colour: string): void {
  const unit = x(1) - x(0);
  const width = unit > 6 ? unit * 0.8 : unit + 1;
  pen.fillStyle = colour;
  for (const bar of bars) pen.fillRect(x(bar.x) - width / 2, y(bar.y), width, y(0) - y(bar.y));
}

export function drawMarker({ pen, x, y }: Chart, at: Point, marker: Marker): void {
  drawShape(pen, x(at.x), y(at.y), marker);
}

/** A key on the title's line, at the right. */
export function drawLegend({ pen, plot }: Chart, entries: readonly (Marker & { label: string })[]): void {
  let right = plot.right;
  for (const entry of entries.toReversed()) {
    drawText(pen, entry.label, right, LEGEND_TOP, { align: 'right' });
    right -= textWidth(pen, entry.label) + 20;
    drawShape(pen, right, LEGEND_TOP, entry);
    right -= 36;
  }
}

/** A marker at a position in pixels. */
export function drawShape(pen: SKRSContext2D, left: number, top: number, { shape, colour, radius = 10 }: Marker): void {
  pen.beginPath();
  if (shape === 'circle') {
    pen.arc(left, top, radius, 0, 2 * Math.PI);
  } else {
    const reach = radius * 1.3;
    pen.moveTo(left, top - reach);
    pen.lineTo(left + reach, top);
    pen.lineTo(left, top + reach);
    pen.lineTo(left - reach, top);
    pen.closePath();
  }
  pen.strokeStyle = PALETTE.background;
  pen.lineWidth = 4;
  pen.stroke();
  pen.fillStyle = colour;
  pen.fill();
}

function trace({ pen, x, y }: Chart, points: readonly Point[]): void {
  pen.beginPath();
  for (const point of points) pen.lineTo(x(point.x), y(point.y));
}
