import { expect, test } from 'vitest';
import { openEvening, pointsOf } from './support.ts';

test('points come off the sheet, change the verdict, and stop at the cap', async () => {
  const { han, dice } = await openEvening();
  dice(3, 3, 3, 1, 6, 2);
  const card = await han.command('roll', { what: 'con', difficulty: 'moderate' });
  expect((await han.click(card, 'Spend a point (5 left)')).text).toContain('10: failure');
  expect((await han.click(card, 'Spend a point (4 left)')).text).toMatch(/18: success.*Character Points \*\*1 6→2/s);
  expect(card.buttons).toEqual(['Roll this too', 'GM: undo points']);
  expect((await pointsOf(han)).character).toBe(3);
});

test('a double click spends one point, and so does a repeated event', async () => {
  const { han, repeatLastEvent } = await openEvening();
  const card = (await han.command('roll', { what: 'dodge' })).snapshot();
  await Promise.all([han.click(card, 'Spend'), han.click(card, 'Spend')]);
  await repeatLastEvent();
  expect(han.messages.at(-1).text).toContain('your click did nothing');
  expect((await pointsOf(han)).character).toBe(4);
});

test('two cards cannot both spend the last point', async () => {
  const { han } = await openEvening();
  await han.command('sheet award', { points: -4 });
  const cards = [await han.command('roll', { what: 'dodge' }), await han.command('roll', { what: 'con' })];
  await Promise.all(cards.map((card) => han.click(card, 'Spend')));
  expect(cards.filter(({ text }) => text.includes('Character Point'))).toHaveLength(1);
  expect((await pointsOf(han)).character).toBe(0);
});

test('only the owner spends, and only the GM rules', async () => {
  const { han, leia, lando, dice } = await openEvening();
  dice(1, 5, 2);
  const card = await han.command('roll', { what: 'con' });
  expect((await leia.click(card, 'Spend')).text).toContain("can spend points on Tessa's roll");
  expect((await han.click(card, 'complication')).text).toContain("Only this channel's GM");
  await Promise.all([lando.click(card, 'complication'), lando.click(card, 'complication')]);
  expect(card.text).toMatch(/rolls 8.*The GM switched/s);
  expect((await lando.click(card, 'drop the dice')).text).toContain('rolls 2');
});

test("the GM's undo gives the points back once", async () => {
  const { han, lando, dice } = await openEvening();
  dice(3, 3, 3, 4, 4);
  const card = await han.command('roll', { what: 'con' });
  await han.click(card, 'Spend');
  await han.click(card, 'Spend');
  await Promise.all([lando.click(card, 'undo'), lando.click(card, 'undo')]);
  expect(card.text).toContain('rolls 9');
  expect((await pointsOf(han)).character).toBe(5);
});

test('anyone rolls the same check for their own character, or for a code that they give', async () => {
  const { han, leia, luke } = await openEvening();
  const card = await han.command('roll', { what: 'dejarik for the ship', difficulty: '12' });
  expect((await leia.click(card, 'Roll this too')).text).toMatch(/Rook rolls.*for the ship.*Dejarik 3D.*of 12/s);
  const form = await luke.click(card, 'Roll this too');
  expect((await luke.submit(form, { code: '2D+1' })).text).toMatch(/Luke rolls.*Dejarik 2D\+1/s);
  const plain = await han.command('roll', { what: '2d8+1' });
  expect((await luke.click(plain, 'Roll this too')).text).toMatch(/Luke rolls.*2d8\+1/s);
});

test('the buttons work where the bot cannot see the channel', async () => {
  const { han, channel } = await openEvening();
  channel.deny('ViewChannel');
  const card = await han.command('roll', { what: 'con' });
  expect((await han.click(card, 'Spend')).text).toContain('Character Point');
});
