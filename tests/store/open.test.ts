import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, expect, test } from 'vitest';
import { packagePath } from '../../src/runtime/paths.ts';
import { remove, save } from '../../src/store/changes.ts';
import { openDriver } from '../../src/store/open.ts';
import { SqliteFile } from '../../src/store/sqlite/file.ts';
import { scratchFolder } from '../support/scratch.ts';
import { cleanUp, freePort, hasPostgres, newDatabase, query } from './databases.ts';
import { notes, openStore } from './notes.ts';

afterAll(cleanUp);

/** The migrations of a later version. */
function withOneMore(statement) {
  const folder = scratchFolder();
  cpSync(packagePath('migrations', 'sqlite'), folder, { recursive: true });
  const journalFile = join(folder, 'meta', '_journal.json');
  const journal = JSON.parse(readFileSync(journalFile, 'utf8'));
  const last = journal.entries.at(-1);
  journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: 'later' });
  writeFileSync(journalFile, JSON.stringify(journal));
  writeFileSync(join(folder, 'later.sql'), statement);
  return folder;
}

test('SQLite is opened for durability', async () => {
  const { client } = new SqliteFile(await newDatabase('sqlite'), packagePath('migrations', 'sqlite'));
  expect(['journal_mode', 'synchronous'].map((name) => client.pragma(name, { simple: true }))).toEqual(['wal', 2]);
  client.close();
});

test('an SQLite database from a newer version is refused, untouched', async () => {
  const path = await newDatabase('sqlite');
  new SqliteFile(path, withOneMore('create table later (id)')).client.close();
  const before = readFileSync(path);
  await expect(openDriver(path)).rejects.toThrow('newer Holotable');
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('SQLite is copied before a migration', async () => {
  const path = await newDatabase('sqlite');
  const { records, commit } = await openStore(path);
  await commit(save(records.create(notes, 'a', { text: 'precious' })));
  new SqliteFile(path, withOneMore('delete from records')).client.close();
  const copies = readdirSync(dirname(path)).filter((name) => name.includes('before-upgrade'));
  expect(copies).toHaveLength(1);
  const copy = await openStore(join(dirname(path), copies[0]));
  expect([await records.get(notes, 'a'), (await copy.records.get(notes, 'a')).data.text]).toEqual([
    undefined,
    'precious',
  ]);
});

test("a folder, a text file and another program's database are each refused in a sentence", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'text'), 'This is not a database, though it is long enough to be taken for one.');
  new Sqlite(join(folder, 'other')).exec('create table recipes (name)').close();
  for (const path of [folder, join(folder, 'text'), join(folder, 'text', 'below'), join(folder, 'other')]) {
    await expect(openDriver(path)).rejects.toThrow(/^[^\n]*DATABASE_URL[^\n]*\.$/);
  }
});

test('an SQLite file that is deleted under the bot is written back', async () => {
  const path = await newDatabase('sqlite');
  const { driver, records, commit } = await openStore(path);
  await commit(save(records.create(notes, 'before', { text: '', tags: ['x'] })));
  rmSync(dirname(path), { recursive: true });
  await driver.ping();
  await commit(save(records.create(notes, 'after', { text: '', tags: ['x'] })));
  expect(await (await openStore(path)).records.count(notes, 'x')).toBe(2);
});

test('what is deleted from SQLite is not left in its file', async () => {
  const path = await newDatabase('sqlite');
  const { driver, records, commit } = await openStore(path);
  const note = records.create(notes, 'secret', { text: 'the plans are in the droid. '.repeat(500) });
  await commit(save(note));
  await commit(remove(note));
  await driver.close();
  expect(readFileSync(path).includes('the plans')).toBe(false);
});

test('an unreachable PostgreSQL is named without its password', async () => {
  const error = await openDriver(`postgres://han:solo-secret@127.0.0.1:${await freePort()}/db`).catch(
    (caught) => caught,
  );
  expect(error).toMatchObject({ temporary: true, message: expect.stringContaining('ECONNREFUSED') });
  expect(error.message).not.toContain('solo-secret');
});

test.runIf(hasPostgres)('a PostgreSQL database that does not exist is not worth trying again', async () => {
  await expect(openDriver(`${await newDatabase('postgres')}_typo`)).rejects.toMatchObject({
    temporary: false,
    message: expect.stringContaining('does not exist'),
  });
});

test.runIf(hasPostgres)('processes that start together migrate PostgreSQL once', async () => {
  const url = await newDatabase('postgres');
  await Promise.all(Array.from({ length: 6 }, () => openStore(url)));
  const shipped = readdirSync(packagePath('migrations', 'postgres')).filter((name) => name.endsWith('.sql'));
  expect(await query(url, 'select * from drizzle.__drizzle_migrations')).toHaveLength(shipped.length);
});

test.runIf(hasPostgres)('a PostgreSQL database from a newer version is refused', async () => {
  const url = await newDatabase('postgres');
  await openStore(url);
  await query(url, "insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9999999999999)");
  await expect(openDriver(url)).rejects.toThrow('newer Holotable');
});
