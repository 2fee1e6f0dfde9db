import { expect, test } from 'vitest';
import { importSheet } from '../sheet/support.ts';
import { block, openEvening } from './support.ts';

test('a private roll is shown to its roller alone, until they show it', async () => {
  const { han, channel } = await openEvening();
  const before = channel.messages.length;
  const card = await han.command('roll', { what: 'sneak', visibility: 'private' });
  expect((await han.click(card, 'Spend')).isPrivate).toBe(true);
  expect(channel.messages).toHaveLength(before);
  await han.click(card, 'Show everyone');
  expect(channel.latest.text).toMatch(/Tessa rolls.*Character Point/s);
});

test("a roll for the GM's eyes is hidden from its roller, the server's manager and the next GM", async () => {
  const { han, leia, lando, dice } = await openEvening();
  await lando.command('gm pass', { to: leia });
  dice(5, 5, 3);
  const card = await han.command('roll', { what: 'search', visibility: 'gm' });
  expect(card.text).toContain("Tessa rolls for the GM's eyes");
  await leia.command('gm pass', { to: han });
  for (const person of [han, lando]) expect((await person.click(card, 'look')).text).toContain('can look at');
  expect(await leia.click(card, 'look')).toMatchObject({ isPrivate: true, text: expect.stringContaining('rolls 13') });
});

test('a secret character rolls in private, or in public with its total alone', async () => {
  const { han, lando, dice } = await openEvening();
  await importSheet(lando, block('Greedo'), { secret: true });
  expect((await lando.command('roll', { what: 'blaster', as: 'Greedo' })).isPrivate).toBe(true);
  dice(1, 4, 4, 4, 4);
  const card = await lando.command('roll', { what: 'blaster', as: 'Greedo', visibility: 'public' });
  expect(card.text).toContain('Greedo rolls 12');
  expect(card.text).not.toMatch(/5D|Wild/i);
  await lando.click(await lando.click(card, 'look'), 'complication');
  expect(card.text).toContain('Greedo rolls 17');
  expect((await han.command('roll', { what: 'con', against: 'Greedo' })).text).toContain('neither a character');
});

test('two evenings that differ only in their secrets send the same public payloads', async () => {
  const evening = async ({ face, code, difficulty }) => {
    const { han, leia, lando, dice, publicPayloads } = await openEvening();
    await importSheet(lando, block('Greedo', { skills: `blaster ${code}D` }), { secret: true });
    const throwing = (count, action) => {
      dice(...Array(count).fill(face));
      return action();
    };
    await throwing(3, () => han.command('roll', { what: 'sneak', visibility: 'private' }));
    const sealed = await throwing(3, () => han.command('roll', { what: 'search', visibility: 'gm', difficulty }));
    await lando.click(sealed, 'look');
    await throwing(code + 4, () => lando.command('roll', { what: 'blaster', as: 'Greedo', against: 'Tessa dodge' }));
    await throwing(3, () => lando.command('sheet damage', { damage: difficulty, character: 'Greedo' }));
    const [call] = (await lando.command('gm call', { what: 'search', difficulty, secret: true })).followUps;
    await throwing(3, () => leia.click(call, 'Roll'));
    await lando.click(call, 'look');
    dice(...(code === 2 ? [3, 3] : [2, 2, 2]));
    await lando.command('roll', { what: 'blaster', as: 'Greedo', visibility: 'public' });
    await lando.command('rolls');
    return publicPayloads;
  };
  const first = await evening({ face: 1, code: 2, difficulty: '1' });
  expect(JSON.stringify(first)).toContain('Greedo rolls 6');
  expect(await evening({ face: 5, code: 3, difficulty: '12' })).toEqual(first);
});

test("a person's export holds their rolls but not the GM's secret, and deleting takes them out of the log", async () => {
  const { han, leia, lando } = await openEvening();
  await han.command('roll', { what: 'con the warden' });
  await han.command('roll', { what: 'sneak', visibility: 'gm' });
  const call = await lando.command('gm call', { what: 'search' });
  await han.click(call, 'Roll');
  await leia.click(call, 'Roll');
  const { text } = (await han.command('privacy export')).files[0];
  expect(text).toContain('the warden');
  expect(text).not.toMatch(/sneak|Rook/);
  await han.click(await han.command('privacy delete'), /Delete/);
  const log = await lando.command('rolls');
  expect(log.text).toContain('Rook');
  expect(log.text).not.toContain('Tessa');
  expect(log.followUps).toEqual([]);
});
