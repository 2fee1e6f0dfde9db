import type { SKRSContext2D } from '@napi-rs/canvas';
import { hourOf, orbitOf, SPACES, type Space } from '../../engine/board/spaces.ts';
import { seededChance } from '../../engine/chance.ts';
import { angleOf, BOARD_SIZE, FULL_TURN, MIDDLE, ORBITS, outlineOf, polar } from './geometry.ts';
import { COLOURS } from './palette.ts';
import { glow, type Sprite, write } from './sprite.ts';

const RIM = { from: ORBITS.outer.to + 2, to: MIDDLE - 5 } as const;

/** The empty holotable. */
export const TABLE: Sprite = {
  key: 'table',
  size: BOARD_SIZE,
  paint(pen: SKRSContext2D): void {
    pen.translate(-MIDDLE, -MIDDLE);
    paintSky(pen);
    paintRim(pen);
    paintSpaces(pen);
    paintGrid(pen);
  },
};

function radial(pen: SKRSContext2D, from: number, to: number, colours: readonly string[]): CanvasFill {
  const gradient = pen.createRadialGradient(MIDDLE, MIDDLE, from, MIDDLE, MIDDLE, to);
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

type CanvasFill = SKRSContext2D['fillStyle'];

function circle(pen: SKRSContext2D, radius: number): void {
  pen.beginPath();
  pen.arc(MIDDLE, MIDDLE, radius, 0, FULL_TURN);
}

function paintSky(pen: SKRSContext2D): void {
  pen.fillStyle = radial(pen, RIM.to, MIDDLE * 1.3, ['#0b2740', '#050f1f', COLOURS.night]);
  pen.fillRect(0, 0, BOARD_SIZE, BOARD_SIZE);
  const chance = seededChance('stars');
  for (let star = 0; star < 420; star++) {
    pen.fillStyle = `rgba(200, 230, 255, ${0.15 + chance(45) / 100})`;
    pen.beginPath();
    pen.arc(chance(BOARD_SIZE), chance(BOARD_SIZE), 0.5 + chance(9) / 10, 0, FULL_TURN);
    pen.fill();
  }
}

/** The rim numbers the rays, so that an occupied space can still be named. */
function paintRim(pen: SKRSContext2D): void {
  pen.fillStyle = radial(pen, RIM.from, RIM.to, ['#0a1522', '#1a2c40', '#223850', '#0e1b2b']);
  circle(pen, RIM.to);
  pen.fill();
  pen.strokeStyle = '#3f6f92';
  pen.lineWidth = 2;
  pen.stroke();
  const middle = (RIM.from + RIM.to) / 2 + 1;
  pen.lineCap = 'round';
  for (let hour = 1; hour <= 12; hour++) {
    write(pen, String(hour), polar(angleOf(hour), middle), 24, '#b5dcf0');
    pen.save();
    glow(pen, COLOURS.hologram, 10);
    pen.strokeStyle = '#38a9d4';
    pen.lineWidth = 4;
    pen.beginPath();
    pen.arc(MIDDLE, MIDDLE, middle, angleOf(hour + 0.36), angleOf(hour + 0.64));
    pen.stroke();
    pen.restore();
  }
}

function isLight(space: Space): boolean {
  return space === 'c' || (hourOf(space) % 2 === 0) === (orbitOf(space) === 'outer');
}

function paintSpaces(pen: SKRSContext2D): void {
  const light = radial(pen, 0, ORBITS.outer.to, ['#1b6488', '#124a6b', '#0f3c5a', '#124767']);
  const dark = radial(pen, 0, ORBITS.outer.to, ['#0a2a44', '#071c31', '#051323', '#071b2e']);
  for (const space of SPACES) {
    pen.fillStyle = isLight(space) ? light : dark;
    pen.fill(outlineOf(space));
  }
  pen.save();
  circle(pen, ORBITS.outer.to);
  pen.clip();
  pen.fillStyle = 'rgba(0, 6, 16, 0.13)';
  for (let scanLine = 0; scanLine < BOARD_SIZE; scanLine += 8) pen.fillRect(0, scanLine, BOARD_SIZE, 3);
  pen.restore();
}

function paintGrid(pen: SKRSContext2D): void {
  pen.beginPath();
  for (let hour = 0.5; hour < 12; hour++) {
    const [from, to] = [polar(angleOf(hour), ORBITS.inner.from), polar(angleOf(hour), ORBITS.outer.to)];
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  glow(pen, COLOURS.hologram, 10);
  pen.strokeStyle = 'rgba(79, 216, 255, 0.6)';
  pen.lineWidth = 1.5;
  pen.stroke();
  pen.strokeStyle = '#8fe8ff';
  for (const orbit of Object.values(ORBITS)) {
    circle(pen, orbit.to);
    pen.lineWidth = orbit === ORBITS.outer ? 3.5 : 2;
    for (const blur of [26, 10]) {
      glow(pen, COLOURS.hologram, blur);
      pen.stroke();
    }
  }
}
