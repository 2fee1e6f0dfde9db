import { expect, test } from 'vitest';
import { isLopsided } from '../../../src/engine/d6/fairness.ts';
import { openEvening } from '../roll/support.ts';

test("it lists the channel's rolls, newest first, and the faces beside what is expected", async () => {
  const { han, leia, server, dice, skip } = await openEvening();
  expect((await han.command('rolls')).text).toContain('none in this channel');
  dice(2, 2, 5, 2, 3, 4);
  await han.command('roll', { what: 'con the clerk', difficulty: '10' });
  await skip(1000);
  await leia.command('roll', { what: '3d6' });
  await han.in(server.addChannel()).command('roll', { what: '9D' });
  const { text } = await han.command('rolls');
  expect(text).toMatch(/\*\*9\*\* Rook: 3d6\n.*\n\*\*9\*\* Tessa: Con 3D ❌\n-# the clerk/);
  expect(text).toMatch(/6 six-sided dice in the last 2 rolls. Expected: 1.0 of each.*\n2 █+ 3\n.*too few/s);
  const hers = await han.command('rolls', { player: leia });
  expect(hers.text).toContain('3 six-sided dice');
  expect(hers.text).not.toContain('Tessa');
});

test('it shows nobody a roll that they could not see', async () => {
  const { han, leia, lando } = await openEvening();
  await han.command('roll', { what: 'sneak', visibility: 'private' });
  await han.command('roll', { what: 'search', visibility: 'gm' });
  const seenBy = async (person) => {
    const { text, followUps } = await person.command('rolls');
    expect(text).toContain('none in this channel');
    return followUps.flatMap((each) => [each.isPrivate, ...each.text.match(/Sneak|Search/g)]);
  };
  expect([await seenBy(han), await seenBy(lando), await seenBy(leia)]).toEqual([[true, 'Sneak'], [true, 'Search'], []]);
});

test('loaded dice are called lopsided, and even ones are not', async () => {
  const { han, dice } = await openEvening();
  dice(...Array(40).fill(3));
  await han.command('roll', { what: '40D' });
  expect((await han.command('rolls')).text).toContain('lopsided');
  expect([isLopsided([5, 8, 9, 8, 10, 20]), isLopsided([6, 8, 9, 8, 11, 18])]).toEqual([true, false]);
});

test('with no six-sided die thrown, there is no chart of faces', async () => {
  const { han } = await openEvening();
  await han.command('roll', { what: 'd20' });
  expect((await han.command('rolls')).embeds.map(({ title }) => title)).toEqual(['Recent rolls']);
});
