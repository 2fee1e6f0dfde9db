// What `npm start` and `npm test` run: installs and builds, each only if needed, and then goes on.
// It runs on a fresh clone, so it has no dependencies.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const SOURCES = ['src', 'commands', 'scripts/build-page.mjs', 'tsconfig.json', 'package.json', 'package-lock.json'];
const BUILD_STAMP = join(ROOT, 'dist', '.sources');
const OLDEST_NODE = '20.19.0';

function fail(message) {
  console.error(message);
  process.exit(1);
}

function npm(...args) {
  // Standard output is left to the program itself.
  return spawnSync(`npm ${args.join(' ')}`, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] }).status === 0;
}

function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

function isInstalled() {
  const present = packagesIn('node_modules/.package-lock.json');
  const complete = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || present[path]?.version === version,
  );
  // SQLite is native code, which stops loading when Node is upgraded.
  const opensSqlite = ['-e', "new (require('better-sqlite3'))(':memory:')"];
  return complete && spawnSync(process.execPath, opensSqlite, { cwd: ROOT }).status === 0;
}

function install() {
  if (isInstalled()) return;
  console.error('Installing. This can take a few minutes the first time.');
  if (!npm('ci', '--include=dev', '--no-audit', '--no-fund')) {
    fail('The install failed: check the network, and that python3, make and a C++ compiler are there for SQLite.');
  }
}

function hashSources(hash, path) {
  if (!statSync(path).isDirectory()) return hash.update(path.slice(ROOT.length)).update(readFileSync(path));
  for (const name of readdirSync(path).sort()) hashSources(hash, join(path, name));
  return hash;
}

function build() {
  const sources = SOURCES.reduce((hash, path) => hashSources(hash, join(ROOT, path)), createHash('sha256')).digest(
    'hex',
  );
  if (existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === sources) return;
  console.error('Building.');
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  if (!npm('run', '--silent', 'build')) fail('The build failed: see the errors above.');
  writeFileSync(BUILD_STAMP, sources);
}

/** In this process, so that signals reach it. */
async function run(file, args) {
  install();
  build();
  process.argv = [process.execPath, join(ROOT, file), ...args];
  await import(pathToFileURL(process.argv[1]).href);
}

if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
  fail(`Holotable needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}: install a newer Node.`);
}

const [task, ...args] = process.argv.slice(2);
if (task === 'start') await run('dist/src/main.js', args);
else if (task === 'test') await run('node_modules/vitest/vitest.mjs', ['run', ...args]);
else if (task === 'tsx') await run('node_modules/tsx/dist/cli.mjs', args);
// `prepare`, which packing and installing from git rely on. An install without the dev packages cannot build.
else if (existsSync(join(ROOT, 'node_modules', 'typescript'))) build();
