import { expect, test } from 'vitest';
import { type Message, openTable } from '../../support/table.ts';
import { actionsIn, DUEL, inTurn, isOver, QUIET, recordOf, refusalIn, startMatch } from './support.ts';

test('a match is drafted and finished by typed moves alone, each of which posts the card anew', async () => {
  const table = await openTable();
  let card: Message = await startMatch(table, { teams: 'draft' });
  let typed = 0;
  for (; !isOver(card); typed++) {
    const [mover] = inTurn(table, card);
    const [first] = await mover.autocomplete('dejarik move', { action: '' });
    card = await mover.command('dejarik move', { action: String(first!.value).toUpperCase() });
    expect(card.isPrivate).toBe(false);
  }
  expect(table.channel.messages).toHaveLength(1 + typed);
  expect(card.content).toMatch(/wins|Drawn/);
});

test('autocomplete narrows by notation or by name, and offers nothing out of turn', async () => {
  const table = await openTable();
  await startMatch(table, { position: QUIET });
  const values = async (action: string) =>
    (await table.han.autocomplete('dejarik move', { action })).map(({ value }) => value);
  expect(await values('sav')).toEqual(['o2-i2', 'o2-o1', 'o2-o3']);
  expect(await values('savrip i2')).toEqual(['o2-i2']);
  expect(await values('O2 - o')).toEqual(expect.arrayContaining(['o2-o1', 'o2-o3']));
  for (const other of [table.leia, table.luke])
    expect(await other.autocomplete('dejarik move', { action: '' })).toEqual([]);
});

test('a refused move names the cause, and changes nothing', async () => {
  const table = await openTable();
  const { han, leia, luke } = table;
  await startMatch(table, { position: QUIET });
  expect(refusalIn(await han.command('dejarik move', { action: 'savrip i9' }))).toBe(
    "Savrip can't reach i9: it moves 1 space. It can go to i2, o1 or o3.",
  );
  expect(refusalIn(await leia.command('dejarik move', { action: 'o8-i8' }))).toContain("It is Han's turn");
  expect(refusalIn(await luke.command('dejarik move', { action: 'o2-i2' }))).toContain('You have no match going');
  expect(actionsIn(await recordOf(han))).toEqual([]);
});

test('a typed pick must be a free monster on a free space', async () => {
  const table = await openTable();
  const [first, second] = inTurn(table, await startMatch(table, { teams: 'draft' }));
  expect(refusalIn(await first.command('dejarik move', { action: 'savrip c' }))).toContain("can't start on c");
  await first.command('dejarik move', { action: 'savrip' });
  expect(refusalIn(await second.command('dejarik move', { action: 'savrip' }))).toContain('Savrip is taken');
});

test('with two matches waiting, a move must say which, by suggestion or by name', async () => {
  const table = await openTable();
  const { han, luke, server } = table;
  await startMatch(table, { position: DUEL });
  await startMatch({ han, leia: luke }, { position: DUEL });
  const room = server.addChannel();
  await startMatch({ han: han.in(room), leia: luke }, { position: QUIET });
  expect(refusalIn(await han.command('dejarik move', { action: 'i2xi3' }))).toContain('`match` option');
  expect((await han.in(room).command('dejarik move', { action: 'o2-i2' })).text).toContain('Savrip moved');
  const [match] = await han.autocomplete('dejarik move', { match: 'leia' });
  expect((await han.command('dejarik move', { action: 'i2xi3', match: match!.value })).text).toContain('Han vs Leia');
  expect((await han.command('dejarik move', { action: 'i2xi3', match: 'luke' })).content).toContain('Han wins');
});

test('a move that is delivered twice is played once', async () => {
  const table = await openTable();
  await startMatch(table, { position: 'savrip@i2:9 ngok@i3:6:stun2,bulbous@i1:8:stun2 gold 0' });
  await table.han.command('dejarik move', { action: 'i2xi3' });
  await table.repeatLastEvent();
  expect(actionsIn(await recordOf(table.han))).toEqual(['i2xi3', 'pass']);
});

test('rules finds a misspelt monster and draws its reach', async () => {
  const { han } = await openTable();
  const card = await han.command('dejarik rules', { monster: 'molater' });
  expect(card.text).toContain('Grimtaash the Molator');
  expect(card.files[0]!.description).toContain('can move to i3, o2 or o4');
  expect(await han.autocomplete('dejarik rules', { monster: '' })).toHaveLength(11);
  expect(refusalIn(await han.command('dejarik rules', { monster: 'wampa' }))).toContain('No monster is called');
});
