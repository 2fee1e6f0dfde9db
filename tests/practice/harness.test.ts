import { expect, test } from 'vitest';
import { HOUR } from '../../src/runtime/time.ts';
import { Problems } from '../support/problems.ts';
import { openProcessTable } from '../support/process-table.ts';
import { openTable } from '../support/table.ts';
import { openBareStandIn } from './stand-in/bare-stand-in.ts';

test('a command is answered in a server, a thread, a DM, a group DM and by user install', async () => {
  const { han, leia, channel, dm, groupDm, addServer } = await openTable();
  const places = [channel, channel.addThread(), dm(han), groupDm(han, leia), addServer({ hasBot: false }).channel];
  for (const place of places) {
    const help = await han.in(place).command('help');
    expect(help.state.channel.id).toBe(place.id);
    expect(help.text).toMatch(/dejarik/i);
  }
});

test('two seeded runs send the same public payloads, across a restart', async () => {
  const run = async () => {
    const { lando, leia, restart, publicPayloads } = await openTable({ seed: 7 });
    await lando.command('gm take');
    await restart({ downFor: HOUR });
    await lando.command('gm pass', { to: leia });
    return publicPayloads;
  };
  const first = await run();
  expect(first).toHaveLength(2);
  expect(await run()).toEqual(first);
});

test('an action made while the connection is down is answered once the shard resumes', async () => {
  const { han, discord } = await openTable();
  discord.gateway.disconnect();
  expect((await han.command('help')).text).toMatch(/dejarik/i);
  expect(discord.gateway.identifies).toBe(1);
});

test('a bot in its own process can be killed and started again', async () => {
  const { lando, leia, startBot } = await openProcessTable();
  const bot = await startBot();
  await lando.command('gm take');
  expect(await bot.kill()).toBeNull();
  await startBot();
  expect((await lando.command('gm pass', { to: leia })).isPrivate).toBe(false);
});

test('a refusal, a missing answer and a logged error each fail a test unless it tolerates them', async () => {
  const { discord, command, call } = await openBareStandIn();
  const problems = new Problems(discord);
  problems.assertNone();

  await call('GET /channels/1');
  expect(() => problems.assertNone()).toThrow('Refused with 10003');
  problems.tolerate(10003);
  problems.watch(command().interaction);
  expect(() => problems.assertNone()).toThrow("Left unanswered: Han's ping");
  problems.tolerate('unanswered');
  problems.write('{"level":50,"msg":"oops"}');
  expect(() => problems.assertNone()).toThrow('The bot logged: oops');
  problems.tolerate('logged-error');
  problems.assertNone();
});
