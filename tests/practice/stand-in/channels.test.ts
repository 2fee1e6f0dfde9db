import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/runtime/time.ts';
import { openApiCheck } from '../../support/openapi.ts';
import { openBareStandIn } from './bare-stand-in.ts';

const hello = { content: 'hello' };

test('posting needs the right token, and each permission that the message uses', async () => {
  const { post, call, channel, command } = await openBareStandIn();
  expect((await call(`POST /channels/${channel.id}/messages`, hello, {}, 'wrong')).status).toBe(401);
  const { json: first } = await post(hello);
  channel.deny('EmbedLinks', 'AttachFiles', 'ReadMessageHistory');
  expect((await post(hello)).status).toBe(200);
  expect((await post({ embeds: [{ title: 't' }] })).code).toBe(50013);
  expect((await post(hello, { 'a.txt': 'a' })).code).toBe(50013);
  expect((await post({ ...hello, message_reference: { message_id: first.id } })).code).toBe(50013);
  channel.deny('SendMessages');
  expect((await post(hello)).code).toBe(50013);
  expect((await post(hello, {}, channel.addThread())).status).toBe(200);
  channel.deny('ViewChannel');
  expect((await post(hello)).code).toBe(50001);
  expect((await command().answer(4, { embeds: [{ title: 't' }] })).status).toBe(200);
});

test('the bot cannot post where it is not, or to someone who will not have it', async () => {
  const { post, addServer, groupDm, dm, server, han, leia } = await openBareStandIn();
  expect((await post(hello, {}, addServer({ hasBot: false }).channel)).code).toBe(50001);
  expect((await post(hello, {}, groupDm(han, leia))).code).toBe(50001);
  expect((await post(hello, {}, dm(han))).status).toBe(200);
  han.user.acceptsDms = false;
  expect((await post(hello, {}, dm(han))).code).toBe(50007);
  await server.removeBot();
  expect((await post(hello)).code).toBe(50001);
  expect((await post(hello, {}, dm(leia))).code).toBe(50278);
});

test('an archived thread takes no edits until a new message reopens it, and a locked one takes none', async () => {
  const { post, call, channel } = await openBareStandIn();
  const thread = channel.addThread();
  const { json } = await post(hello, {}, thread);
  const edit = () => call(`PATCH /channels/${thread.id}/messages/${json.id}`, hello);
  thread.archive();
  expect((await edit()).code).toBe(50083);
  await post(hello, {}, thread);
  expect((await edit()).status).toBe(200);
  thread.archive({ locked: true });
  expect((await post(hello, {}, thread)).code).toBe(160005);
});

test('deleted messages and channels are unknown, and a person’s message is not the bot’s to edit', async () => {
  const { call, channel, han } = await openBareStandIn();
  const line = han.say('hello');
  const edit = () => call(`PATCH /channels/${channel.id}/messages/${line.id}`, hello);
  expect((await edit()).code).toBe(50005);
  line.delete();
  expect((await edit()).code).toBe(10008);
  channel.delete();
  expect((await edit()).code).toBe(10003);
});

test('an enforced nonce stops a duplicate for a few minutes', async () => {
  const { post, channel, skip, discord } = await openBareStandIn();
  const once = { ...hello, nonce: 'n', enforce_nonce: true };
  discord.rest.faults.fail('POST /channels', { status: 502, afterServing: true });
  expect((await post(once)).status).toBe(502);
  await post(once);
  expect(channel.messages).toHaveLength(1);
  skip(5 * MINUTE);
  await post(once);
  expect(channel.messages).toHaveLength(2);
});

test('a planned fault fails or holds back only its own requests, and is no refusal', async () => {
  const { post, call, channel, discord } = await openBareStandIn();
  const { faults, refusals } = discord.rest;
  faults.fail('POST /channels', { status: 429, retryAfter: 1.5, times: 2 });
  faults.fail(/messages$/, { status: 'reset' });
  expect((await call('GET /gateway/bot')).status).toBe(200);
  expect((await post(hello)).json.retry_after).toBe(1.5);
  expect((await post(hello)).status).toBe(429);
  await expect(post(hello)).rejects.toThrow('fetch failed');

  const held = faults.hold('POST /channels');
  const slow = post({ content: 'slow' });
  const release = await held;
  await post({ content: 'fast' });
  release();
  await slow;
  expect(channel.messages.map(({ text }) => text)).toEqual(['fast', 'slow']);
  expect(refusals).toEqual([]);
});

test.runIf(process.env.DISCORD_OPENAPI)("Discord's API description judges each body too", async () => {
  const { post } = await openBareStandIn({ checkBody: openApiCheck() });
  expect((await post({ ...hello, tts: false })).status).toBe(200);
  expect((await post({ ...hello, tts: 'loud' })).json.errors.tts._errors[0].message).toContain('API description');
});
