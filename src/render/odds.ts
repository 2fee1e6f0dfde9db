import { type Code, makeCode } from '../engine/d6/code.ts';
import { succeeds } from '../engine/d6/difficulty.ts';
import { totalsOf } from '../engine/d6/odds.ts';
import { chanceOfAtLeast, chanceOfExactly, type Distribution, quantileOf } from '../engine/d6/odds-distribution.ts';
import { formatChance } from '../engine/d6/odds-text.ts';
import type { WildRule } from '../engine/d6/roll.ts';
import { toJpeg } from './canvas.ts';
import { type Chart, openChart, PALETTE, roundTicks } from './chart.ts';
import { drawArea, drawBars, drawLegend, drawLine, drawMarker, type Point, SIDE_MARKERS } from './chart-marks.ts';

/** The Wild Die's totals have no end, so this share of the chance is left off each end of a chart. */
const TAIL = 0.002;

const FAILURE = '#5d7697';

/** A bar for each total. Those that reach the difficulty are lit. */
export function renderOdds(code: Code, rule: WildRule, difficulty?: number): Promise<Buffer> {
  const totals = totalsOf(code, rule);
  const title =
    difficulty === undefined
      ? `What ${makeCode(code)} rolls`
      : `${makeCode(code)} reaches ${difficulty}: ${formatChance(chanceOfAtLeast(totals, difficulty))}`;
  const bars = pointsOf(totals);
  const chart = openTotalsChart(title, bars);
  const [lit, dim] = [bars.filter((bar) => isLit(bar, difficulty)), bars.filter((bar) => !isLit(bar, difficulty))];
  drawBars(chart, lit, PALETTE.first);
  drawBars(chart, dim, FAILURE);
  if (lit[0] && dim[0]) {
    const edge = lit[0].x - 0.5;
    const ends = [0, ceilingOf(bars)].map((y) => ({ x: edge, y }));
    drawLine(chart, ends, PALETTE.second, true);
  }
  return toJpeg(chart.canvas);
}

/** Both sides' totals, one over the other. */
export function renderOpposedOdds(a: Code, b: Code, rule: WildRule): Promise<Buffer> {
  const sides = [
    { ...SIDE_MARKERS.a, label: makeCode(a), points: pointsOf(totalsOf(a, rule)), dashed: false },
    { ...SIDE_MARKERS.b, label: makeCode(b), points: pointsOf(totalsOf(b, rule)), dashed: true },
  ];
  const chart = openTotalsChart(
    'What each rolls',
    sides.flatMap((side) => side.points),
  );
  for (const { points, colour } of sides) drawArea(chart, points, 0, colour);
  for (const side of sides) {
    drawLine(chart, side.points, side.colour, side.dashed);
    const peak = side.points.reduce((highest, point) => (point.y > highest.y ? point : highest));
    drawMarker(chart, peak, side);
  }
  drawLegend(chart, sides);
  return toJpeg(chart.canvas);
}

function isLit(bar: Point, difficulty: number | undefined): boolean {
  return difficulty === undefined || succeeds(bar.x, difficulty);
}

/** Each total with its chance in per cent. */
function pointsOf(totals: Distribution): Point[] {
  const [from, to] = [quantileOf(totals, TAIL), quantileOf(totals, 1 - TAIL)];
  return Array.from({ length: to - from + 1 }, (_, index) => ({
    x: from + index,
    y: 100 * chanceOfExactly(totals, from + index),
  }));
}

function ceilingOf(points: readonly Point[]): number {
  return 1.1 * Math.max(...points.map((point) => point.y));
}

function openTotalsChart(title: string, points: readonly Point[]): Chart {
  const totals = points.map((point) => point.x);
  const [from, to] = [Math.min(...totals), Math.max(...totals)];
  const ceiling = ceilingOf(points);
  return openChart({
    title,
    x: { title: 'Total', from: from - 0.5, to: to + 0.5, ticks: roundTicks(from, to, 9) },
    y: { from: 0, to: ceiling, ticks: roundTicks(0, ceiling, 6), label: (tick) => `${tick}%` },
  });
}
