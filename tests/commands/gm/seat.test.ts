import { expect, test } from 'vitest';
import { openTable } from '../../support/table.ts';

const seated = (person) => `${person.mention} is this channel's GM.`;

test('the empty seat takes the GM role or Manage Server', async () => {
  const { han, lando, server, channel } = await openTable();
  const role = server.addRole('Game master');
  await lando.command('settings', { 'gm-role': role });
  const refusal = await han.command('gm take');
  expect(refusal.isPrivate).toBe(true);
  expect(refusal.text).toContain(`<@&${role.id}> or Manage Server`);
  await han.set({ roles: [role] }).command('gm take');
  expect(channel.latest.text).toBe(seated(han));
});

test('the role does not take an occupied seat, but Manage Server does, in the open', async () => {
  const { han, leia, lando, server, channel } = await openTable();
  const role = server.addRole('Game master');
  await lando.command('settings', { 'gm-role': role });
  await han.set({ roles: [role] }).command('gm take');
  const refusal = await leia.set({ roles: [role] }).command('gm take');
  expect(refusal.isPrivate).toBe(true);
  expect(refusal.text).toContain(seated(han));
  await lando.command('gm take');
  expect(channel.latest.text).toContain(`${lando.mention} took over as this channel's GM from ${han.mention}`);
});

test('only its holder passes or leaves the seat, and passes it to anyone but a bot', async () => {
  const { han, lando, botUser, channel } = await openTable();
  await lando.command('gm take');
  expect((await lando.command('gm pass', { to: botUser })).text).toContain('A bot cannot be the GM');
  expect((await lando.command('gm pass', { to: lando })).text).toContain('GM already');
  await lando.command('gm pass', { to: han });
  expect(channel.latest.text).toContain(seated(han));
  expect(channel.latest.pings).toEqual([]);
  expect((await lando.command('gm pass', { to: lando })).text).toContain(`Only this channel's GM, ${han.mention}`);
  expect((await lando.command('gm leave')).text).toContain(`Only this channel's GM, ${han.mention}`);
  await han.command('gm leave');
  expect((await han.command('gm leave')).text).toContain('has no GM');
});

test('each channel has a seat of its own', async () => {
  const { han, lando, server } = await openTable();
  await lando.command('gm take');
  await lando.command('gm pass', { to: han });
  expect((await lando.in(server.addChannel()).command('gm take')).text).toBe(seated(lando));
});

test('what needs a GM offers the empty seat to those who may take it', async () => {
  const { han, lando, channel } = await openTable();
  expect((await han.command('gm pass', { to: lando })).buttons).toEqual([]);
  await lando.click(await lando.command('gm pass', { to: han }), 'Take the GM seat');
  expect(channel.latest.text).toBe(seated(lando));
});

test('outside a server anyone is offered the seat, and two who click at once seat one GM', async () => {
  const { han, leia, groupDm } = await openTable();
  const group = groupDm(han, leia);
  const [one, other] = [han.in(group), leia.in(group)];
  const offers = [await one.command('gm pass', { to: leia }), await other.command('gm pass', { to: han })];
  await Promise.all([one.click(offers[0], 'Take the GM seat'), other.click(offers[1], 'Take the GM seat')]);
  expect(group.messages).toHaveLength(1);
  expect([seated(han), seated(leia)]).toContain(group.latest.text);
});
