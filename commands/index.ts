import { existsSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Feature } from '../src/discord/feature.ts';

const entryPoints = readdirSync(import.meta.dirname)
  .map((folder) => join(import.meta.dirname, folder, `index${extname(import.meta.filename)}`))
  .filter((file) => existsSync(file));

/** The `feature` that each folder's index exports. */
export const features: Feature[] = [];
for (const file of entryPoints) features.push((await import(pathToFileURL(file).href)).feature);
