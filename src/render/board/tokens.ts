import type { SKRSContext2D } from '@napi-rs/canvas';
import { MONSTERS } from '../../engine/board/monsters.ts';
import type { Piece, Side } from '../../engine/board/position.ts';
import { orbitOf, type Space } from '../../engine/board/spaces.ts';
import { type FigureName, fillFigure, OUTLINE_SIZE } from './figures.ts';
import { FULL_TURN, ORIGIN, type Point, pointOf, tokenRadiusAt } from './geometry.ts';
import { COLOURS, SIDE_COLOURS } from './palette.ts';
import { glow, type Sprite, stamp, write } from './sprite.ts';

const GLOW = 20;
const BADGE_RADIUS = 18;
const INNER_MARK_SHARE = 0.72;
/** On these spaces a number at the bottom right would seem to belong to a neighbour, or run into the rim's. */
const MIRRORED_BADGES: readonly Space[] = ['i1', 'i2', 'i7', 'i8', 'o4', 'o5', 'o10', 'o11'];

/** Gold is round and blue is square, so that nobody needs the colours. */
export function traceShape(pen: SKRSContext2D, side: Side, { x, y }: Point, radius: number): void {
  const half = radius * 0.92;
  pen.beginPath();
  if (side === 'gold') pen.arc(x, y, radius, 0, FULL_TURN);
  else pen.roundRect(x - half, y - half, 2 * half, 2 * half, radius * 0.26);
}

function token({ monster, side, space }: Piece): Sprite {
  const radius = tokenRadiusAt(space);
  const { light, main, deep } = SIDE_COLOURS[side];
  function paint(pen: SKRSContext2D): void {
    const base = pen.createRadialGradient(0, 0, 0, 0, 0, radius * 1.2);
    base.addColorStop(0, COLOURS.ink);
    base.addColorStop(1, deep);
    traceShape(pen, side, ORIGIN, radius);
    glow(pen, main, GLOW);
    pen.fillStyle = base;
    pen.fill();
    pen.strokeStyle = main;
    pen.lineWidth = 3.5;
    glow(pen, main, 8);
    pen.stroke();
    const beam = pen.createLinearGradient(0, 0, 0, OUTLINE_SIZE);
    beam.addColorStop(0.15, light);
    beam.addColorStop(0.85, main);
    pen.fillStyle = beam;
    glow(pen, `${main}90`, 8);
    // The figures face right, and gold starts on the right.
    if (side === 'gold') pen.scale(-1, 1);
    fillFigure(pen, monster, radius * 1.5);
  }
  return { key: `${side} ${monster} ${radius}`, size: 2 * (radius + GLOW), paint };
}

function badge(colour: string, content: { figure: FigureName } | { text: string }): Sprite {
  function paint(pen: SKRSContext2D): void {
    pen.arc(0, 0, BADGE_RADIUS, 0, FULL_TURN);
    pen.strokeStyle = COLOURS.ink;
    pen.lineWidth = 5;
    pen.stroke();
    pen.fillStyle = colour;
    pen.fill();
    pen.fillStyle = COLOURS.ink;
    if ('text' in content) write(pen, content.text, ORIGIN, 32, COLOURS.ink);
    else fillFigure(pen, content.figure, 27);
  }
  return { key: `${colour} ${Object.values(content)}`, size: 2 * BADGE_RADIUS + 8, paint };
}

function shieldBadge(strength: number): Sprite {
  function paint(pen: SKRSContext2D): void {
    pen.save();
    pen.scale(1.3, 1);
    pen.fillStyle = COLOURS.ink;
    fillFigure(pen, 'shield', 54);
    pen.fillStyle = COLOURS.hologram;
    fillFigure(pen, 'shield', 46);
    pen.restore();
    write(pen, String(strength), { x: 0, y: -2 }, 26, COLOURS.ink);
  }
  return { key: `shield ${strength}`, size: 56, paint };
}

/** A stun shows as one bolt for each turn that is left of it. */
function stunBadge(turns: number): Sprite {
  function paint(pen: SKRSContext2D): void {
    const half = BADGE_RADIUS + 8 * (turns - 1);
    pen.roundRect(-half, -BADGE_RADIUS, 2 * half, 2 * BADGE_RADIUS, BADGE_RADIUS);
    pen.strokeStyle = COLOURS.ink;
    pen.lineWidth = 5;
    pen.stroke();
    pen.fillStyle = COLOURS.stun;
    pen.fill();
    pen.fillStyle = COLOURS.ink;
    pen.translate(-9 * (turns - 1), 0);
    for (let bolt = 0; bolt < turns; bolt++) {
      fillFigure(pen, 'stun', 26);
      pen.translate(18, 0);
    }
  }
  return { key: `stun ${turns}`, size: 60, paint };
}

export function drawToken(pen: SKRSContext2D, piece: Piece, opacity = piece.stun > 0 ? 0.55 : 1): void {
  pen.globalAlpha = opacity;
  stamp(pen, token(piece), pointOf(piece.space));
  pen.globalAlpha = 1;
}

/** Health and marks, each with a corner of its own. */
export function drawBadges(pen: SKRSContext2D, piece: Piece): void {
  const { x, y } = pointOf(piece.space);
  const offset = tokenRadiusAt(piece.space) * 0.76;
  const across = MIRRORED_BADGES.includes(piece.space) ? -offset : offset;
  const [left, right, top, bottom] = [x - across, x + across, y - offset, y + offset];
  // Inner neighbours stand corner to corner, so there the marks are drawn further in, clear of each other's.
  const mark = (corner: Point): Point => {
    const share = orbitOf(piece.space) === 'inner' ? INNER_MARK_SHARE : 1;
    return { x: x + (corner.x - x) * share, y: y + (corner.y - y) * share };
  };
  const healthColour = piece.hp < MONSTERS[piece.monster].hp ? COLOURS.hurt : COLOURS.white;
  stamp(pen, badge(healthColour, { text: String(piece.hp) }), { x: right, y: bottom });
  if (piece.bitten) stamp(pen, badge(COLOURS.strike, { figure: 'bite' }), mark({ x: left, y: top }));
  if (piece.stun > 0) stamp(pen, stunBadge(piece.stun), mark({ x: right, y: top }));
  // Only Grimtaash cools down and only Bulbous has a shield, so the two can share a corner.
  if (piece.cooldown) stamp(pen, badge('#b9c7d6', { figure: 'cooldown' }), mark({ x: left, y: bottom }));
  if (piece.shield > 0) stamp(pen, shieldBadge(piece.shield), mark({ x: left, y: bottom }));
}
