import { on, once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import type { StandIn } from '../../../src/practice/stand-in/index.ts';
import { openBareStandIn } from './bare-stand-in.ts';

function connect(discord: StandIn, op: number, data: object) {
  const socket = new WebSocket(discord.origin.replace('http', 'ws'));
  const frames = on(socket, 'message');
  socket.on('open', () => socket.send(JSON.stringify({ op, d: { token: discord.token, intents: 1, ...data } })));
  return {
    closed: once(socket, 'close').then(([code]) => code),
    /** The next frame with this event name or opcode. */
    async next(wanted: string | number) {
      for (;;) {
        const frame = JSON.parse(String((await frames.next()).value[0]));
        if (frame.t === wanted || frame.op === wanted) return frame;
      }
    },
  };
}

test.each([
  [4004, { token: 'wrong' }],
  [4010, { shard: [2, 2] }],
  [4014, { intents: 32769 }],
  [4002, { intents: 'all' }],
])('a bad identify is closed with %i', async (code, data) => {
  const { discord } = await openBareStandIn();
  expect(await connect(discord, 2, data).closed).toBe(code);
});

test('each identify counts against the day, and the one past the last is refused', async () => {
  const { discord, call } = await openBareStandIn();
  discord.gateway.identifiesLeft = 1;
  await connect(discord, 2, {}).next('READY');
  expect((await call('GET /gateway/bot')).json.session_start_limit.remaining).toBe(0);
  expect(await connect(discord, 2, {}).closed).toBe(4004);
});

test('events go to the shard of their guild, and DMs to shard 0', async () => {
  const { discord, server, addServer, command, dm, han } = await openBareStandIn({ shards: 2 });
  const second = addServer();
  const [zero, one] = [connect(discord, 2, { shard: [0, 2] }), connect(discord, 2, { shard: [1, 2] })];
  expect((await zero.next('READY')).d.guilds).toEqual([{ id: server.id, unavailable: true }]);
  expect((await one.next('READY')).d.guilds).toEqual([{ id: second.id, unavailable: true }]);
  const [inSecond, inDm, inFirst] = [command(second.channel), command(dm(han)), command()];
  expect((await one.next('INTERACTION_CREATE')).d.id).toBe(inSecond.event.id);
  expect((await zero.next('INTERACTION_CREATE')).d.id).toBe(inDm.event.id);
  expect((await zero.next('INTERACTION_CREATE')).d.id).toBe(inFirst.event.id);
});

test('a resume replays what was missed, unless the close was final', async () => {
  const { discord, command } = await openBareStandIn();
  const first = connect(discord, 2, {});
  const { session_id } = (await first.next('READY')).d;
  const { s: seq } = await first.next('GUILD_CREATE');
  discord.gateway.disconnect();
  const missed = command();
  const second = connect(discord, 6, { session_id, seq });
  expect(await second.next(0)).toMatchObject({ s: seq + 1, d: { id: missed.event.id } });
  expect((await second.next(0)).t).toBe('RESUMED');
  discord.gateway.disconnect({ code: 4009 });
  expect(await second.closed).toBe(4009);
  expect((await connect(discord, 6, { session_id, seq }).next(9)).d).toBe(false);
});

test('an outage can be told from a removal, and an event can come twice', async () => {
  const { discord, server } = await openBareStandIn();
  const shard = connect(discord, 2, {});
  await shard.next('GUILD_CREATE');
  await server.startOutage();
  expect((await shard.next(0)).d).toEqual({ id: server.id, unavailable: true });
  await server.addBot();
  expect((await shard.next(0)).d).toMatchObject({ id: server.id, unavailable: false });
  await server.removeBot();
  discord.gateway.repeatLastEvent();
  for (const _ of [1, 2]) expect((await shard.next('GUILD_DELETE')).d).toEqual({ id: server.id });
});
