import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { backUp, restore } from '../../src/cli/backup.ts';
import { restoreBackup, writeBackup } from '../../src/store/backup.ts';
import { save, schedule } from '../../src/store/changes.ts';
import { scratchFolder } from '../support/scratch.ts';
import { cleanUp, DIALECTS, newDatabase } from './databases.ts';
import { allRows, notes, openStore } from './notes.ts';

afterAll(cleanUp);
vi.spyOn(console, 'log').mockImplementation(() => {});

async function backedUp(dialect) {
  const databaseUrl = await newDatabase(dialect);
  const { driver, records, commit } = await openStore(databaseUrl);
  const note = (_, at) =>
    save(
      records.create(notes, `${at}`, {
        text: `Ng'ok \u2028 ${at} 😀`,
        tags: ['x', 'y'],
        rank: at / 3,
        keepMs: at || undefined,
      }),
    );
  await commit(...Array.from({ length: 600 }, note), schedule('job', 'a', 1.8e12), () => ({
    op: 'receipt',
    receipt: { id: '1', createdAt: 2 },
  }));
  const file = join(scratchFolder(), 'holotable.backup');
  expect(await writeBackup(driver, file)).toBe(600);
  return { driver, file, databaseUrl };
}

const editLines = (edit) => (bytes) => gzipSync(edit(gunzipSync(bytes).toString().trimEnd().split('\n')).join('\n'));
const DAMAGE = {
  'cut in half': (bytes) => bytes.subarray(0, bytes.length / 2),
  'missing its last byte': (bytes) => bytes.subarray(0, -1),
  'with a bit flipped': (bytes) => bytes.map((byte, at) => (at === bytes.length >> 1 ? byte ^ 1 : byte)),
  'with a wrong checksum': (bytes) => bytes.map((byte, at) => (at === bytes.length - 6 ? byte ^ 1 : byte)),
  'missing its last line': editLines((lines) => lines.slice(0, -1)),
  'missing a middle line': editLines((lines) => lines.toSpliced(2, 1)),
  empty: () => Buffer.alloc(0),
  'not a backup': () => Buffer.from('SQLite format 3\0'),
};

describe.each(DIALECTS)('into %s', (target) => {
  test.each(DIALECTS)('a backup of %s restores every row', async (source) => {
    const { driver, file } = await backedUp(source);
    const copy = await openStore(await newDatabase(target));
    await restoreBackup(copy.driver, file);
    expect(await allRows(copy.driver)).toEqual(await allRows(driver));
    await expect(restoreBackup(copy.driver, file)).rejects.toThrow('not empty');
  });

  test('a damaged backup loads nothing', async () => {
    const { file } = await backedUp('sqlite');
    const sound = readFileSync(file);
    const { driver } = await openStore(await newDatabase(target));
    for (const [name, damage] of Object.entries(DAMAGE)) {
      writeFileSync(file, damage(sound));
      await expect(restoreBackup(driver, file), name).rejects.toThrow('cut off, damaged or not made by');
      expect(await allRows(driver), name).toEqual([]);
    }
  });

  test('there is no backing up a database that does not exist', async () => {
    const folder = scratchFolder();
    const databaseUrl = await newDatabase(target);
    await expect(backUp({ databaseUrl }, join(folder, 'out'))).rejects.toThrow('no Holotable database');
    expect([readdirSync(folder), existsSync(databaseUrl)]).toEqual([[], false]);
  });
});

test('a backup replaces an older backup, but nothing else', async () => {
  const { file, databaseUrl } = await backedUp('sqlite');
  await backUp({ databaseUrl }, file);
  await expect(backUp({ databaseUrl }, databaseUrl)).rejects.toThrow('exists and is not a backup');
  const archive = join(scratchFolder(), 'photos.tar.gz');
  writeFileSync(archive, gzipSync('photos'));
  await expect(backUp({ databaseUrl }, archive)).rejects.toThrow('exists and is not a backup');
  expect(gunzipSync(readFileSync(archive)).toString()).toBe('photos');
  await expect(backUp({ databaseUrl }, join(file, 'no', 'folder'))).rejects.toThrow('Could not write');
});

test('a missing or newer backup is refused before any database is made', async () => {
  const { file } = await backedUp('sqlite');
  const databaseUrl = await newDatabase('sqlite');
  await expect(restore({ databaseUrl }, `${file}.missing`)).rejects.toThrow('Cannot read');
  writeFileSync(file, editLines((lines) => lines.with(0, '{"holotableBackup":2}'))(readFileSync(file)));
  await expect(restore({ databaseUrl }, file)).rejects.toThrow('newer Holotable');
  expect(existsSync(databaseUrl)).toBe(false);
});
