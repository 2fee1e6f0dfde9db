import { existsSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Feature } from '../src/discord/feature.ts';
import { privacyFeature } from './privacy/index.ts';

const entryPoints = readdirSync(import.meta.dirname)
  .filter((folder) => folder !== 'privacy')
  .map((folder) => join(import.meta.dirname, folder, `index${extname(import.meta.filename)}`))
  .filter((file) => existsSync(file));

/** The `feature` that each folder's index exports. */
export const features: Feature[] = [];
for (const file of entryPoints) features.push((await import(pathToFileURL(file).href)).feature);
features.push(privacyFeature(features.flatMap(({ kinds = [] }) => kinds)));
