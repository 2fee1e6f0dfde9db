import { CHART_END, leaderOf, SIDES, type Side } from '../engine/d6/contest.ts';
import { toJpeg } from './canvas.ts';
import { type Chart, drawText, openChart, PALETTE, roundTicks } from './chart.ts';
import { drawLine, drawMarker, drawShape, type Marker, SIDE_MARKERS } from './chart-marks.ts';

const PLACES = Array.from({ length: 2 * CHART_END + 1 }, (_, index) => index - CHART_END);

/** The chart keeps room for this many turns, so that it does not stretch with each of the first few. */
const LEAST_ROWS = 7;

const NEUTRAL: Marker = { shape: 'circle', colour: PALETTE.text };

/** The 13 places from side to side, and the counter's path down them. `counters` has its place after each turn. */
export function renderContest(counters: readonly number[]): Promise<Buffer> {
  const rows = Math.max(LEAST_ROWS, counters.length);
  const chart = openChart({
    title: counters.length === 0 ? 'The counter starts at neutral' : `The counter after turn ${counters.length}`,
    height: 560,
    x: {
      title: 'neutral',
      from: CHART_END + 0.5,
      to: -CHART_END - 0.5,
      ticks: PLACES,
      label: (place) => String(Math.abs(place)),
    },
    y: {
      from: rows * 1.08,
      to: -rows * 0.08,
      ticks: roundTicks(0, rows, 9),
      label: (turn) => (turn === 0 ? 'start' : String(turn)),
    },
  });
  drawPlaces(chart);
  for (const side of SIDES) drawGoal(chart, side);
  drawPath(chart, [0, ...counters]);
  return toJpeg(chart.canvas);
}

/** A lane for each place, brighter toward the ends. */
function drawPlaces({ pen, plot, x }: Chart): void {
  const width = x(0) - x(1) - 4;
  pen.save();
  for (const place of PLACES) {
    pen.fillStyle = markerAt(place).colour;
    pen.globalAlpha = Math.abs(place) === CHART_END ? 0.5 : 0.08 + 0.035 * Math.abs(place);
    pen.fillRect(x(place) - width / 2, plot.top, width, plot.bottom - plot.top);
  }
  pen.restore();
}

function drawGoal({ pen, plot, x }: Chart, side: Side): void {
  const top = plot.bottom + 60;
  const left = side === 'a' ? x(CHART_END) : x(-CHART_END) - 62;
  drawShape(pen, left, top, { ...SIDE_MARKERS[side], radius: 12 });
  drawText(pen, 'wins', left + 24, top, { colour: SIDE_MARKERS[side].colour, bold: true });
}

function drawPath(chart: Chart, places: readonly number[]): void {
  const path = places.map((place, turn) => ({ x: place, y: turn }));
  drawLine(chart, path, PALETTE.text);
  const radius = Math.min(9, 160 / path.length);
  for (const point of path.slice(0, -1)) drawMarker(chart, point, { ...markerAt(point.x), radius });
  for (const counter of path.slice(-1)) {
    drawMarker(chart, counter, { ...markerAt(counter.x), colour: PALETTE.text, radius: 21 });
    drawMarker(chart, counter, { ...markerAt(counter.x), radius: 15 });
  }
}

function markerAt(place: number): Marker {
  const leader = leaderOf(place);
  return leader ? SIDE_MARKERS[leader] : NEUTRAL;
}
