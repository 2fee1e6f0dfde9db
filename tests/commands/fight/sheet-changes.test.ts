import { expect, test } from 'vitest';
import { healthOf, openEvening, pointsOf } from '../roll/support.ts';
import { exported } from '../sheet/support.ts';
import { openFight } from './support.ts';

test("the card follows a sheet that is changed or healed in the fight's channel", async () => {
  const { han, lando, card } = await openFight();
  await han.command('sheet set', { what: 'blaster: heavy blaster pistol', value: '7D' });
  await han.command('sheet set', { what: 'wounds', value: 'wounded' });
  expect(card().text).toMatch(/Tessa\*\* · wounded -1D.*pistol 6D \(7D, -1D wounded\)/s);
  await lando.command('sheet heal', { character: 'everyone' });
  expect(card().text).not.toContain('wounded');
  expect((await exported(han)).skills.map(({ code }) => code)).toContain('7D');
});

test('damage from outside an attack ends the turn of whoever it wounds, until the GM undoes it', async () => {
  const { han, leia, lando, card, throws } = await openFight();
  throws([3, 3]);
  const hit = await han.command('sheet damage', { damage: '15' });
  await han.click(hit, 'Take the hit');
  expect(card().pings).toEqual([leia]);
  expect(card().text).toContain('Tessa · wounded -1D');
  await lando.click(hit, 'undo');
  await leia.click(card(), 'End turn');
  expect(card().pings).toEqual([han]);
  expect((await healthOf(han)).wound).toBe('healthy');
});

test('damage on stun from outside an attack knocks a fighter out', async () => {
  const { leia, lando, card, throws } = await openFight();
  await leia.command('sheet award', { points: -4 });
  const hit = await lando.command('sheet damage', { damage: '20', character: 'Rook', stun: true });
  throws([4, 2]);
  await leia.click(hit, 'Resist');
  await leia.click(hit, 'Spend');
  expect(card().text).toContain('~~Rook~~ · knocked out');
  expect((await pointsOf(leia)).character).toBe(0);
});

test('an attack that waits for points goes on once they are taken away', async () => {
  const { han, leia, card, channel, throws } = await openFight();
  throws([4, 1], [2, 1]);
  await han.select(card(), 'Thug 1');
  await han.command('sheet award', { points: -5 });
  expect(channel.messages.at(-2).text).toContain('A miss');
  expect(card().pings).toEqual([leia]);
});

test('a fight that is called off before initiative clears no stun', async () => {
  const { han, lando, channel } = await openEvening();
  await han.command('sheet set', { what: 'wounds', value: 'stunned' });
  await lando.command('fight start');
  await han.click(channel.latest, 'Join');
  await lando.command('fight end');
  expect((await healthOf(han)).stunned).toBe(true);
});

test('a change of health does not post or log the last attack again', async () => {
  const { han, lando, card, channel, desk, throws } = await openFight();
  throws([6, 3], [5, 2], [2, 3]);
  await han.select(card(), 'Thug 2');
  await han.command('sheet set', { what: 'wounds', value: 'wounded' });
  await lando.select(await lando.select(await desk(), 'Thug 2'), 'Healthy');
  expect(channel.messages.filter(({ text }) => text.includes('Tessa attacks'))).toHaveLength(1);
  expect((await han.command('rolls')).text).toContain('in the last 1 roll.');
});
