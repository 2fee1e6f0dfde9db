import type { SKRSContext2D } from '@napi-rs/canvas';
import { type PieceAction, type Position, pieceAt } from '../../engine/board/position.ts';
import { pathOf } from '../../engine/board/reach.ts';
import { hourOf, linesFrom, orbitOf, type Space } from '../../engine/board/spaces.ts';
import { angleOf, ORBITS, type Point, pointOf, polar, tokenRadiusAt } from './geometry.ts';
import { COLOURS } from './palette.ts';

const WIDTH = 8;
const HEAD = 26;
const BADGE_ROOM = 18;
/** An arrow is plotted in this many parts for each step, so that it can bend with an orbit. */
const PARTS = 24;

function plotStep(from: Space, to: Space): Point[] {
  const [start, end] = [pointOf(from), pointOf(to)];
  const hours = ((hourOf(to) - hourOf(from) + 18) % 12) - 6;
  const alongOrbit = orbitOf(from) === orbitOf(to);
  return Array.from({ length: PARTS }, (_, part) => {
    const share = part / PARTS;
    if (alongOrbit) return polar(angleOf(hourOf(from) + hours * share), ORBITS[orbitOf(from)].stand);
    return { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
  });
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Draws an arrow through some spaces. Between neighbours it overlaps the tokens, or it would not show. */
function drawArrow(pen: SKRSContext2D, from: Space, through: readonly Space[], colour: string): void {
  const to = through.at(-1) ?? from;
  const [start, end] = [pointOf(from), pointOf(to)];
  const tailGap = Math.min(tokenRadiusAt(from), distance(start, end) * 0.22);
  const tipGap = Math.min(tokenRadiusAt(to) + BADGE_ROOM, distance(start, end) * 0.34);
  const points = through
    .flatMap((space, index) => plotStep(through[index - 1] ?? from, space))
    .filter((point) => distance(point, start) > tailGap && distance(point, end) > tipGap);
  const tip = points.at(-1) ?? end;
  const shaft = points.filter((point) => distance(point, tip) > HEAD * 0.6);
  const neck = shaft.at(-1) ?? start;
  const backwards = Math.atan2(neck.y - tip.y, neck.x - tip.x);
  const head = [tip, polar(backwards - 0.55, HEAD, tip), polar(backwards + 0.55, HEAD, tip)];
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  for (const [style, edge] of [
    [COLOURS.ink, 6],
    [colour, 1],
  ] as const) {
    pen.strokeStyle = style;
    pen.fillStyle = style;
    trace(
      pen,
      shaft.filter((point, index) => index % 4 === 0 || point === neck),
    );
    pen.lineWidth = WIDTH + edge;
    pen.stroke();
    trace(pen, head);
    pen.closePath();
    pen.lineWidth = edge;
    pen.fill();
    pen.stroke();
  }
}

function trace(pen: SKRSContext2D, points: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
}

/** The spaces that a strike crosses. The Monnok's second target may be in no line, and gets a straight arrow. */
function lineOfFire(before: Position, action: PieceAction, target: Space): Space[] {
  const isClear = (space: Space): boolean => space === target || space === action.from || !pieceAt(before, space);
  const lines = linesFrom(action.to)
    .map((line) => line.slice(0, line.indexOf(target) + 1))
    .filter((line) => line.length > 0 && line.length <= 6 && line.every(isClear));
  return lines.toSorted((a, b) => a.length - b.length)[0] ?? [target];
}

function strikeColour(before: Position, action: PieceAction): string {
  const monster = action.kind === 'ability' ? pieceAt(before, action.from)?.monster : undefined;
  if (monster === 'ghhhk') return COLOURS.help;
  return monster === 'grimtaash' ? COLOURS.stun : COLOURS.strike;
}

/** An action's move and its strikes. */
export function drawArrows(pen: SKRSContext2D, before: Position, action: PieceAction, moveColour: string): void {
  if (action.to !== action.from) drawArrow(pen, action.from, pathOf(before, action).slice(1), moveColour);
  for (const target of new Set(action.targets)) {
    drawArrow(pen, action.to, lineOfFire(before, action, target), strikeColour(before, action));
  }
}
