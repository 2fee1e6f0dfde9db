import { expect, test } from 'vitest';
import { DAY } from '../../../src/runtime/time.ts';
import { sweep } from '../../../src/store/sweep.ts';
import { openTable } from '../../support/table.ts';

test('the Wild Die is one of the dice: 1D throws one, and 5D five', async () => {
  const { han, dice } = await openTable();
  dice(4, 2, 3, 3, 3, 3);
  expect((await han.command('roll', { what: '1D' })).text).toContain('Han rolls 4');
  expect((await han.command('roll', { what: '5D' })).text).toContain('Wild Die **2** · 3 3 3 3\n');
});

test('1D+1 with a wild 1 is 1, and the card shows both totals', async () => {
  const { han, dice } = await openTable();
  dice(1);
  const { text } = await han.command('roll', { what: '1D+1' });
  expect(text).toContain('Han rolls 1');
  expect(text).toContain('As a complication instead, the total is 2');
});

test('case and spaces are free, and a label changes nothing', async () => {
  const { han, dice } = await openTable();
  for (const [what, total] of [
    ['3D', 6],
    ['3d', 6],
    ['3 D + 1', 7],
    ['dejarik 3D+1', 7],
  ]) {
    dice(2, 2, 2);
    expect((await han.command('roll', { what })).embeds[0].title).toBe(`Han rolls ${total}`);
  }
  dice(2, 2, 2, 2);
  expect((await han.command('roll', { what: '4D+2 shoot the 2nd guard' })).text).toMatch(
    /rolls 10\n\*shoot the 2nd guard\*\n4D\+2\n/,
  );
});

test('a total equal to the difficulty succeeds, and a band is its highest number', async () => {
  const { han, dice } = await openTable();
  dice(5, 5, 5, 4);
  expect((await han.command('roll', { what: '2D', difficulty: 'easy' })).text).toContain('10: success');
  expect((await han.command('roll', { what: '2D', difficulty: '10' })).text).toContain('9: failure');
});

test("the table's settings choose the dice", async () => {
  const { han, lando, dice } = await openTable();
  await lando.command('settings', { 'wild-one': 'add' });
  dice(1, 5, 6, 5);
  expect((await han.command('roll', { what: '2D' })).text).toMatch(/rolls 6.*a complication!/s);
  await lando.command('settings', { 'wild-die': false });
  expect((await han.command('roll', { what: '2D' })).text).toMatch(/rolls 11\n2D\n6 5\n/);
});

test('ordinary notation has no Wild Die, and says so', async () => {
  const { han, dice } = await openTable();
  dice(6, 1, 4, 5);
  expect((await han.command('roll', { what: '4d6kh3+1' })).text).toMatch(/rolls 16.*no Wild Die.*6 ~~1~~ 4 5/s);
});

test('the largest rolls fit, with the dice summarised and nothing cut off', async () => {
  const { han } = await openTable();
  const label = '*'.repeat(190);
  expect((await han.command('roll', { what: '900D' })).text).toMatch(/899 dice making \d+/);
  const opposed = await han.command('roll', { what: `1000D a${label}`, against: `${label} 1000D` });
  expect(opposed.text.match(/999 dice making/g)).toHaveLength(2);
  const terms = await han.command('roll', { what: Array(20).fill('30d10000').join('+') });
  expect(terms.text.match(/30d10000: \d/g)).toHaveLength(20);
});

test('each roll names its roller as the server shows them, and their text stays text', async () => {
  const { han, leia } = await openTable();
  han.set({ nickname: '**Solo**' });
  const [first, second] = await Promise.all([
    han.command('roll', { what: `3D @everyone <@${leia.id}>` }),
    leia.command('roll', { what: '3D' }),
  ]);
  expect(first.text).toContain('\\*\\*Solo\\*\\* rolls');
  expect(first.text).toContain('\\<@');
  expect(first.pings).toEqual([]);
  expect(second.text).toContain('Leia rolls');
});

test('bad input is refused in private, with its cause', async () => {
  const { han, channel } = await openTable();
  for (const [options, cause] of [
    [{ what: '1001D' }, 'at most 1,000 dice'],
    [{ what: '600d6+600d6' }, 'at most 1,000 dice'],
    [{ what: '0D' }, 'Below 1D'],
    [{ what: '2D', actions: 3 }, '0D (2D, -2D 3 actions)'],
    [{ what: '2d6*3' }, 'only add and subtract'],
    [{ what: '+2' }, 'Say what to roll'],
    [{ what: 'dejarik' }, 'Add its dice code'],
    [{ what: '3D', difficulty: 'tricky' }, '“tricky” is not a difficulty'],
    [{ what: '3D', modifier: 'lots' }, '“lots” is not a modifier'],
    [{ what: '3D', against: 'Nobody' }, 'neither a character here nor a dice code'],
    [{ what: '3D', against: '2D', difficulty: '5' }, 'Leave one of them out'],
    [{ what: 'd20', against: '2D' }, 'take no opponent'],
    [{ what: '3D', visibility: 'gm' }, 'needs a GM'],
  ]) {
    expect((await han.command('roll', options)).text).toContain(cause);
  }
  expect(channel.messages).toEqual([]);
});

test("a roll's buttons outlive a restart, and say so once the roll has expired", async () => {
  const table = await openTable();
  const { han, dice, restart, skip } = table;
  dice(3, 3, 4);
  const card = await han.command('roll', { what: '2D' });
  await restart();
  expect((await han.click(card, 'Spend')).text).toMatch(/rolls 10.*by hand/s);
  await skip(91 * DAY);
  await sweep(table.bot.store);
  expect((await han.click(card, 'Spend')).text).toContain('kept for 90 days');
});
