import { createRequire } from 'node:module';
import { type Canvas, GlobalFonts } from '@napi-rs/canvas';

const SUBSETS = ['latin', 'latin-ext', 'cyrillic', 'vietnamese'] as const;
const WEIGHTS = [500, 700] as const;
const JPEG_QUALITY = 85;

// A server may have no fonts at all, so the package brings its own.
const { resolve } = createRequire(import.meta.url);
for (const subset of SUBSETS) {
  for (const weight of WEIGHTS) {
    const file = resolve(`@fontsource/exo-2/files/exo-2-${subset}-${weight}-normal.woff2`);
    GlobalFonts.registerFromPath(file, `Exo ${subset}`);
  }
}

const FAMILIES = SUBSETS.map((subset) => `"Exo ${subset}"`).join(', ');

/** A value for a canvas's `font`. On an 800 px picture, text under 24 px cannot be read on a phone. */
export function font(pixels: number, weight: (typeof WEIGHTS)[number] = 500): string {
  return `${weight} ${pixels}px ${FAMILIES}`;
}

/** Encodes off the main thread. JPEG is ten times as fast as PNG here, and a fifth of the size. */
export function toJpeg(canvas: Canvas): Promise<Buffer> {
  return canvas.encode('jpeg', JPEG_QUALITY);
}
