import type { SKRSContext2D } from '@napi-rs/canvas';
import { seededChance } from '../../engine/chance.ts';

export const CRAWL_YELLOW = '#ffd84a';
const PIXELS_PER_STAR = 1500;

/** The same seed always gives the same sky. */
export function drawSky(pen: SKRSContext2D, seed: string): void {
  const { width, height } = pen.canvas;
  const chance = seededChance(seed);
  pen.fillStyle = '#02040b';
  pen.fillRect(0, 0, width, height);
  for (let star = 0; star < (width * height) / PIXELS_PER_STAR; star++) {
    const brightness = (chance(100) / 100) ** 3;
    pen.fillStyle = `rgba(215, 228, 255, ${0.25 + 0.6 * brightness})`;
    pen.beginPath();
    pen.arc(chance(width), chance(height), 0.6 + 1.1 * brightness, 0, 2 * Math.PI);
    pen.fill();
  }
}
