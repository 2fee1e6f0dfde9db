import { expect, test } from 'vitest';
import { block, openEvening, pointsOf } from '../roll/support.ts';
import { importSheet } from '../sheet/support.ts';

test('everyone rolls once, with the results on one card', async () => {
  const { han, leia, luke, lando, dice } = await openEvening();
  const card = await lando.command('gm call', { what: 'search -1D', difficulty: '8' });
  dice(...Array(9).fill(3));
  await Promise.all([han.click(card, 'Roll'), leia.click(card, 'Roll')]);
  await luke.submit(await luke.click(card, 'Roll'), { code: '5D' });
  expect(card.text).toContain('**Tessa: 6** ❌');
  expect(card.text).toContain('**Rook: 6** ❌');
  expect(card.text).toContain('**Luke: 12** ✅');
  expect((await han.click(card, 'Roll')).text).toContain('already');
});

test("one person's point does not make another's click stale, but a double click spends once", async () => {
  const { han, leia, luke, lando } = await openEvening();
  const card = await lando.command('gm call', { what: 'search' });
  await han.click(card, 'Roll');
  await leia.click(card, 'Roll');
  const seen = card.snapshot();
  await Promise.all([han, han, leia].map((person) => person.click(seen, 'Spend')));
  expect([(await pointsOf(han)).character, (await pointsOf(leia)).character]).toEqual([4, 4]);
  expect((await luke.click(card, 'Spend')).text).toContain('Press **Roll** first');
  await lando.select(card, 'Rook');
  expect([(await pointsOf(han)).character, (await pointsOf(leia)).character]).toEqual([4, 5]);
});

test('a secret call shows the channel who has rolled, and the GM how', async () => {
  const { han, lando, dice } = await openEvening();
  const answer = await lando.command('gm call', { what: 'search', difficulty: '9', secret: true });
  const [card] = answer.followUps;
  dice(3, 3, 3);
  await han.click(card, 'Roll');
  expect([answer.isPrivate, card.isPrivate]).toEqual([true, false]);
  expect(card.text).toContain('Rolled so far: Tessa');
  expect((await lando.click(card, 'look')).text).toContain('**Tessa: 9** ✅');
});

test('only the GM calls', async () => {
  const { han } = await openEvening();
  expect((await han.command('gm call', { what: 'search' })).text).toContain('can call for a check');
});

test('the fullest call, with the longest names, shows every result', async () => {
  const { lando, addPerson, dice } = await openEvening();
  const card = await lando.command('gm call', { what: 'search', difficulty: '9' });
  for (let count = 0; count < 25; count++) {
    const person = addPerson(`Player ${count}`);
    await importSheet(person, block(`${'W'.repeat(77)} ${count}`));
    dice(1, 3, 3);
    await person.click(card, 'Roll');
  }
  expect(card.text.match(/❌/g)).toHaveLength(25);
  expect((await lando.click(card, 'Roll')).text).toContain('at most 25');
}, 30_000);

test('a skill that is on no sheet asks each player for a code', async () => {
  const { han, lando, dice } = await openEvening();
  const card = await lando.command('gm call', { what: 'juggling' });
  expect(card.text).toContain('press **Roll**');
  dice(4, 4);
  await han.submit(await han.click(card, 'Roll'), { code: '2D' });
  expect(card.text).toMatch(/Tessa: 8.*Juggling 2D/s);
  expect(card.buttons[0]).toBe('Roll');
});
