import { expect, test } from 'vitest';
import { healthOf, openEvening, pointsOf } from '../roll/support.ts';

test('the victim resists, spends points and takes the wound, which the GM can undo', async () => {
  const { han, leia, lando, dice } = await openEvening();
  dice(4, 4, 4, 4, 4);
  const card = await lando.command('sheet damage', { damage: '5D', character: 'Tessa' });
  expect(card.pings).toEqual([han]);
  expect((await leia.click(card, 'Resist')).text).toContain('or the GM can');
  dice(3, 3, 3, 4);
  expect((await han.click(card, 'Resist')).text).toContain('about to be incapacitated');
  expect((await han.click(card, 'Spend')).text).toContain('about to be wounded');
  expect((await healthOf(han)).wound).toBe('healthy');
  await Promise.all([han.click(card, 'Take the hit'), han.click(card, 'Take the hit')]);
  expect((await healthOf(han)).wound).toBe('wounded');
  expect((await han.click(card, 'undo')).text).toContain("Only this channel's GM");
  await Promise.all([lando.click(card, 'undo'), lando.click(card, 'undo')]);
  expect([(await healthOf(han)).wound, (await pointsOf(han)).character]).toEqual(['healthy', 5]);
});

test('a wounded character resists with no penalty, and with nothing to spend the wound lands at once', async () => {
  const { han, dice } = await openEvening();
  await han.command('sheet set', { what: 'wounds', value: 'wounded' });
  await han.command('sheet award', { points: -5 });
  dice(2, 2, 2, 2);
  const card = await han.command('sheet damage', { damage: '12', kind: 'physical' });
  expect(card.text).toMatch(/Tessa is wounded twice.*Resistance 4D/s);
  expect(card.text).toContain('-2D on every action');
  expect((await healthOf(han)).wound).toBe('wounded twice');
});

test('a point that beats the damage settles it', async () => {
  const { han, dice } = await openEvening();
  dice(3, 3, 3, 5);
  const card = await han.command('sheet damage', { damage: '11' });
  expect((await han.click(card, 'Spend')).text).toContain('Tessa is unhurt');
  expect((await pointsOf(han)).character).toBe(4);
});

test('a weapon on stun knocks out, and leaves no wound', async () => {
  const { han, leia, dice } = await openEvening();
  expect((await han.autocomplete('sheet damage', { damage: '' }))[0].name).toBe('Heavy blaster pistol damage 5D');
  dice(5, 5, 5, 5, 5, 2, 2, 2);
  const card = await han.command('sheet damage', { damage: 'heavy blaster pistol', character: 'Rook', stun: true });
  await leia.click(card, 'Resist');
  expect((await leia.click(card, 'Take the hit')).text).toContain('Rook is knocked out');
  expect((await healthOf(leia)).wound).toBe('healthy');
});

test('an undo does not wipe out what happened since', async () => {
  const { han, lando, dice } = await openEvening();
  dice(3, 3, 3);
  const card = await han.command('sheet damage', { damage: '15' });
  await han.click(card, 'Take the hit');
  await han.command('sheet set', { what: 'wounds', value: 'incapacitated' });
  expect((await lando.click(card, 'undo')).text).toContain('hurt or healed since');
});

test('a skill is not damage', async () => {
  const { han } = await openEvening();
  expect((await han.command('sheet damage', { damage: 'dodge' })).text).toContain('does no damage');
});
