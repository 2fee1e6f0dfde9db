import { afterAll, expect, test, vi } from 'vitest';
import { actionsIn, clickAction, DUEL, recordOf, startMatch } from '../commands/dejarik/support.ts';
import { block, pointsOf } from '../commands/roll/support.ts';
import { importSheet } from '../commands/sheet/support.ts';
import { cleanUp, hasPostgres, newDatabase } from '../store/databases.ts';
import { openProcessTable } from '../support/process-table.ts';

afterAll(cleanUp);

const PATIENT = { timeout: 90_000 };

/** A match, a roll and a story in one channel, which stop half way at each `yield`. */
async function* evening(table, channel) {
  const [han, leia] = [table.han.in(channel), table.leia.in(channel)];
  const story = () => channel.latestWith('GM tools');
  const fill = async (person, label, fields) => person.submit(await person.click(story(), label), fields);

  const match = await startMatch({ han, leia }, { position: DUEL });
  await clickAction(han, match, 'i2-c');
  await importSheet(han, block('Tessa'));
  const roll = await han.command('roll', { what: 'dodge' });
  await leia.command('story start', { title: 'Two Suns' });
  await fill(han, 'Join', { name: 'Kell', type: 'Trooper' });
  await fill(leia, 'Write the opening', { words: 'It is a dark time.' });
  yield;

  await clickAction(leia, match, 'i3xc');
  await clickAction(han, match, 'cxi3');
  await han.click(roll, 'Spend');
  await fill(leia, 'Set the scene', { words: 'The door is sealed', target: 2 });
  await fill(han, 'Act', { words: 'I slice the lock' });
  expect(match.content).toContain('Han wins!');
  expect(actionsIn(await recordOf(han))).toEqual(['i2-c', 'i3xc', 'cxi3']);
  expect((await pointsOf(han)).character).toBe(4);
  expect((await leia.command('story log')).files[0].text).toMatch(/dark time.*door is sealed.*slice the lock/s);
}

test.runIf(hasPostgres)(
  'two processes share one PostgreSQL: when one is killed the other plays on, and the first resumes',
  { timeout: 300_000 },
  async () => {
    const table = await openProcessTable({ shards: 2, databaseUrl: await newDatabase('postgres') });
    const { gateway } = table.discord;
    const servers = [table.server, table.addServer()];
    const spawn = (shard) => table.spawnBot({ SHARD_COUNT: '2', SHARD_IDS: `${shard}` });
    const ready = (bot) => vi.waitUntil(() => bot.lines.some((line) => line.includes('oauth2/authorize')), PATIENT);
    const [first, second] = servers.map(({ channel }) => evening(table, channel));

    const bots = [spawn(0), spawn(1)];
    await Promise.all(bots.map(ready));
    await first.next();
    await second.next();

    await bots[0].kill('SIGKILL');
    await vi.waitUntil(() => !gateway.isConnected(servers[0].id), PATIENT);
    expect((await second.next()).done).toBe(true);

    await ready(spawn(0));
    expect((await first.next()).done).toBe(true);
    expect(gateway.identifies).toBe(3);
    expect(table.requests.filter(({ method, path }) => method === 'PUT' && path.endsWith('/commands'))).toHaveLength(1);
  },
);
