import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';

const DEBIAN = '/usr/lib/postgresql';
const cleanUps = [];
let server;

const binaries = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(delimiter),
].find((folder) => ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))));

/** CI never skips, so there a missing PostgreSQL fails the tests that need it. */
export const hasPostgres = Boolean(process.env.TEST_POSTGRES_URL || binaries || process.env.CI);
export const DIALECTS = hasPostgres ? ['sqlite', 'postgres'] : ['sqlite'];

if (!hasPostgres) console.warn('Skipping PostgreSQL: install it, or set TEST_POSTGRES_URL to a server to test on.');

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'holotable-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The address of a new, empty database. */
export async function newDatabase(dialect) {
  if (dialect === 'sqlite') return join(scratchFolder(), 'holotable.db');
  server ??= process.env.TEST_POSTGRES_URL ?? startPrivateServer();
  const admin = await server;
  const name = `holotable_${randomUUID().replaceAll('-', '')}`;
  await query(admin, `create database ${name}`);
  cleanUps.push(() => query(admin, `drop database ${name} with (force)`));
  return Object.assign(new URL(admin), { pathname: name }).href;
}

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** Removes every folder, database and server that was made here. */
export async function cleanUp() {
  for (const step of cleanUps.splice(0).reverse()) await step();
  server = undefined;
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

async function startPrivateServer() {
  if (!binaries) throw new Error('PostgreSQL is not installed, and TEST_POSTGRES_URL is not set.');
  const folder = scratchFolder();
  // PostgreSQL will not run as root.
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const owner = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (name, ...args) => execFileSync(join(binaries, name), args, { ...owner, cwd: folder, stdio: 'ignore' });
  const port = await freePort();
  run('initdb', '-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  run('pg_ctl', '-D', folder, '-w', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`, 'start');
  cleanUps.push(() => run('pg_ctl', '-D', folder, '-m', 'immediate', 'stop'));
  return `postgres://postgres@127.0.0.1:${port}/postgres`;
}
