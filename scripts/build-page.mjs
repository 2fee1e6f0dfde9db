// Bundles the practice table's page into dist/page, or into the folder given.
import { join } from 'node:path';
import { build } from 'esbuild';

const root = join(import.meta.dirname, '..');
const page = join(root, 'src', 'practice', 'page');

await build({
  entryPoints: ['index.html', 'icon.svg', 'main.ts', 'main.css'].map((name) => join(page, name)),
  outdir: process.argv[2] ?? join(root, 'dist', 'page'),
  loader: { '.html': 'copy', '.svg': 'copy' },
  bundle: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  logLevel: 'warning',
});
