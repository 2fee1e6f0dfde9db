import { existsSync, rmSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../src/runtime/time.ts';
import { clickAction, DUEL, QUIET, startMatch } from '../commands/dejarik/support.ts';
import { openTable } from '../support/table.ts';

test('one unreadable row costs the requests for it, and no other', async () => {
  const table = await openTable();
  const { han, luke, chewie, tolerate } = table;
  tolerate('logged-error');
  const damaged = await startMatch(table, { position: QUIET });
  const file = new Sqlite(table.databaseUrl);
  file.exec("update records set data = '{\"torn' where kind = 'dejarik-match'").close();
  const sound = await startMatch({ han, leia: luke }, { position: DUEL });

  expect(await han.click(damaged, 'Savrip')).toMatchObject({
    isPrivate: true,
    text: expect.stringContaining('did not work'),
  });
  expect((await han.command('dejarik matches')).options).toHaveLength(1);
  await clickAction(han, sound, 'i2xi3');
  expect(sound.content).toContain('Han wins!');
  expect((await chewie.command('roll', { what: '3D' })).isPrivate).toBe(false);
});

test('an SQLite file that is deleted in mid-match comes back with the match in it', async () => {
  const table = await openTable();
  const card = await startMatch(table, { position: DUEL });
  rmSync(table.databaseUrl);
  await vi.waitUntil(() => existsSync(table.databaseUrl), { timeout: 60_000 });
  await table.restart();
  await clickAction(table.han, card, 'i2xi3');
  expect(card.content).toContain('Han wins!');
});

test.each([
  [1, 'costs nothing', false],
  [2, 'only delays its turn', true],
])("the droid's thread crashing %i times as it starts %s", async (crashes, _, isDelayed) => {
  const table = await openTable();
  table.tolerate('logged-error');
  let started = 0;
  const crash = (worker) => ++started <= crashes && worker.once('online', () => worker.terminate());
  process.on('worker', crash);
  onTestFinished(() => void process.off('worker', crash));

  const card = await table.han.command('dejarik droid', { position: QUIET });
  await clickAction(table.han, card, 'o2-i2');
  expect(card.content.includes('is thinking')).toBe(isDelayed);
  await table.advance(MINUTE);
  expect([card.content, started]).toEqual([expect.stringContaining(`${table.han.mention} to act`), crashes + 1]);
});
