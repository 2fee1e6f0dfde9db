import { expect, test } from 'vitest';
import { opposedCard } from '../../../commands/odds/card.ts';
import { codeCheck } from '../../../src/engine/d6/check.ts';
import { openTable } from '../../support/table.ts';
import { openLounge, statBlock } from '../contest/support.ts';
import { importSheet } from '../sheet/support.ts';

test('a code gets its chance, every band and a chart', async () => {
  const { han } = await openTable();
  const card = await han.command('odds', { what: '4d+2', difficulty: 'moderate' });
  expect(card.isPrivate).toBe(false);
  expect(card.text).toContain('61.5% to reach 15 (Moderate)');
  expect(card.text.match(/\(\d+\): \*\*/g)).toHaveLength(6);
  expect(card.files[0].description).toContain('each total of 4D+2');
});

test("the odds follow the table's settings", async () => {
  const { lando } = await openTable();
  const ask = async () => (await lando.command('odds', { what: '4D+2' })).text;
  await lando.command('settings', { 'wild-one': 'add' });
  expect(await ask()).toContain('Moderate (15): **67.8%**');
  await lando.command('settings', { 'wild-die': false });
  expect(await ask()).toContain('Moderate (15): **66.4%**');
});

test('a skill comes from the sheet, with autocomplete and a modifier', async () => {
  const { chewie } = await openLounge();
  expect((await chewie.autocomplete('odds', { what: 'deja' }))[0].name).toBe('Dejarik 3D');
  const card = await chewie.command('odds', { what: 'dejarik +1', difficulty: '10' });
  expect(card.text).toMatch(/67\.6% to reach 10[\s\S]*Chewbacca/);
});

test('an opponent gets the opposed roll, and the contest where that could be played', async () => {
  const { chewie } = await openLounge();
  const card = await chewie.command('odds', { what: '5D+1', against: '3D+2' });
  expect(card.text).toContain('🔵 **98.2%** · 🔶 **1.7%** · stalemate <0.1%');
  const brawl = await chewie.command('odds', { what: 'brawling', against: 'Artoo' });
  expect(brawl.text).toMatch(/🔵 \*\*(.+)\*\* · 🔶 \*\*\1\*\* · tie/);
  expect(brawl.text).not.toContain('contest');
});

test("a secret character's odds go to its GM alone", async () => {
  const { lando, chewie } = await openLounge();
  await importSheet(lando, statBlock('Stranger', 'dejarik 7D'), { secret: true });
  for (const options of [
    { what: 'dejarik', as: 'Stranger' },
    { what: '3D', against: 'Stranger dejarik' },
  ]) {
    const card = await lando.command('odds', options);
    expect([card.isPrivate, card.text.includes('7D')]).toEqual([true, true]);
    expect((await chewie.command('odds', options)).text).not.toContain('7D');
  }
});

test('100D against 100D is answered, and what cannot be is refused with its cause', async () => {
  const { han } = await openTable();
  expect((await han.command('odds', { what: '100D', against: '100D' })).text).toContain('🔵 **50.0%**');
  for (const [options, cause] of [
    [{ what: '101D' }, 'at most 100 dice a side'],
    [{ what: '4D', against: '100D +1D' }, 'at most 100 dice a side'],
    [{ what: '1D -1D' }, 'Below 1D'],
    [{ what: 'd20' }, 'not for ordinary dice'],
    [{ what: 'blaster' }, 'no active character'],
    [{ what: '4D', difficulty: 'hardish' }, 'is not a difficulty'],
    [{ what: '4D', difficulty: '10', against: '4D' }, 'Leave one of them out'],
  ] as const) {
    const refusal = await han.command('odds', options);
    expect(refusal.text).toContain(cause);
    expect(refusal.isPrivate).toBe(true);
  }
});

test("other work runs between the two sides' odds and the chart", async () => {
  const order: string[] = [];
  const side = (dice: number) => ({
    ownerId: '1',
    label: '',
    isAction: false,
    check: codeCheck('', { dice, pips: 0 }),
    // The name is first read once the odds are known, to write the card.
    get name() {
      order.push('card');
      return '';
    },
  });
  setImmediate(() => {
    order.push('other');
    setImmediate(() => order.push('other'));
  });
  await opposedCard(side(100), side(99), 'subtract');
  expect(order.slice(0, 3)).toEqual(['other', 'other', 'card']);
});
