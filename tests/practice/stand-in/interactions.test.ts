import { expect, test } from 'vitest';
import { MINUTE } from '../../../src/runtime/time.ts';
import { Answer } from '../../support/message.ts';
import { button, long, openBareStandIn, row, times } from './bare-stand-in.ts';

const hello = { content: 'hello' };
const secret = { content: 'secret', flags: 64 };
const input = (id: string, more = {}) => ({
  type: 18,
  label: id,
  component: { type: 4, style: 1, custom_id: id, ...more },
});
const form = (...components: object[]) => ({ custom_id: 'form', title: 'Form', components });
const DATA: Record<number, object> = { 4: hello, 7: hello, 8: { choices: [] }, 9: form(input('a')) };

test('each kind of interaction takes only its own kinds of first answer', async () => {
  const { appAt, tokenOf, command, post, channel } = await openBareStandIn();
  const click = async () => {
    await post({ components: [row(button('go'))] });
    return tokenOf(appAt().use(channel.latest.state, 'go'));
  };
  const submit = async (opener: ReturnType<typeof command>) => {
    await opener.answer(9, DATA[9]);
    return tokenOf(appAt().submit(opener.interaction, { a: 'text' }));
  };
  const accepted = async (begin: () => any) => {
    const types = [];
    for (const type of [1, 4, 5, 6, 7, 8, 9, 12]) {
      if ((await (await begin()).answer(type, DATA[type])).status === 200) types.push(type);
    }
    return types;
  };
  expect(await accepted(command)).toEqual([4, 5, 9]);
  expect(await accepted(click)).toEqual([4, 5, 6, 7, 9]);
  expect(await accepted(() => tokenOf(appAt().autocomplete('ping', {}, 'what')))).toEqual([8]);
  expect(await accepted(() => submit(command()))).toEqual([4, 5]);
  expect(await accepted(async () => submit(await click()))).toEqual([4, 5, 6, 7]);
});

test('a second answer, a late one and an expired token are refused', async () => {
  const { command, skip } = await openBareStandIn();
  const [prompt, late] = [command(), command()];
  expect((await prompt.followUp(hello)).code).toBe(10015);
  skip(3000);
  expect((await prompt.answer(4, hello)).json.resource.message.content).toBe('hello');
  expect((await prompt.answer(4, hello)).code).toBe(40060);
  skip(1);
  expect((await late.answer(4, hello)).code).toBe(10062);
  expect((await late.edit(hello)).code).toBe(10015);
  skip(15 * MINUTE - 3001);
  expect((await prompt.edit(hello)).status).toBe(200);
  skip(1);
  expect(await prompt.edit(hello)).toMatchObject({ status: 401, code: 50027 });
});

test('a private message stays private, and only its own token reaches it', async () => {
  const { command, call, channel, han, leia } = await openBareStandIn();
  const [mine, other] = [command(), command()];
  const { id } = (await mine.answer(4, secret)).json.resource.message;
  await other.answer(5, { flags: 64 });
  await other.remove();
  expect((await mine.edit({ content: 'edited', flags: 0 })).json.flags).toBe(64);
  expect((await other.edit(hello, id)).code).toBe(10008);
  expect((await call(`PATCH /channels/${channel.id}/messages/${id}`, hello)).code).toBe(10008);
  expect(han.messages.map(({ text }) => text)).toEqual(['edited']);
  expect(leia.messages).toEqual([]);
});

test('a follow-up straight after a public deferral is public, whatever it asks for', async () => {
  const { command, channel } = await openBareStandIn();
  const { answer, followUp } = command();
  expect((await answer(5, { flags: 4 })).code).toBe(50035);
  await answer(5);
  await followUp(secret);
  await followUp(secret);
  expect(channel.allMessages.map(({ isPrivate }) => isPrivate)).toEqual([false, true]);
});

test('after a deferral that is deleted, the first follow-up is the answer', async () => {
  const { command, stage } = await openBareStandIn();
  const { answer, remove, followUp, interaction } = command();
  await answer(5, { flags: 64 });
  await remove();
  await followUp(hello);
  await followUp(secret);
  const seen = new Answer(stage, interaction);
  expect([seen, ...seen.followUps].map(({ text }) => text)).toEqual(['hello', 'secret']);
});

test('a user install gets five follow-ups, and is private where external apps are not allowed', async () => {
  const { command, addServer } = await openBareStandIn();
  const { channel } = addServer({ hasBot: false, allowsExternalApps: false });
  const { answer, followUp } = command(channel);
  await answer(4, hello);
  const codes = [];
  for (const _ of times(6, String)) codes.push((await followUp(hello)).code);
  expect(codes).toEqual([...times(5, () => undefined), 40094]);
  expect(channel.messages).toEqual([]);
});

test('suggestions are at most 25, of the type of their option', async () => {
  const { appAt, tokenOf } = await openBareStandIn();
  const { answer } = tokenOf(appAt().autocomplete('ping', { what: 'a' }, 'what'));
  const choices = (count: number, value: unknown = 'v') => ({ choices: times(count, () => ({ name: 'n', value })) });
  expect((await answer(8, choices(26))).code).toBe(50035);
  expect((await answer(8, choices(1, 5))).code).toBe(50035);
  expect((await answer(8, choices(1, long(101)))).code).toBe(50035);
  expect((await answer(8, choices(25))).status).toBe(200);
});

test.each<[string, object]>([
  ['no parts', form()],
  ['six parts', form(...times(6, (index) => input(`${index}`)))],
  ['a long title', { ...form(input('a')), title: long(46) }],
  ['a long label', form(input(long(46)))],
  ['a long description', form({ ...input('a'), description: long(101) })],
  ['a long placeholder', form(input('a', { placeholder: long(101) }))],
  ['a long prefill', form(input('a', { value: long(4001) }))],
  ['a prefill over max_length', form(input('a', { value: 'abc', max_length: 2 }))],
  ['a repeated custom_id', form(input('a'), input('a'))],
  ['a button', form(row(button('a')))],
  ['a disabled select', form(input('a', { type: 5, disabled: true }))],
  ['eleven files', form(input('a', { type: 19, max_values: 11 }))],
  ['a required upload of no files', form(input('a', { type: 19, min_values: 0 }))],
  ['a radio group of one', form(input('a', { type: 21, options: [{ label: 'a', value: 'a' }] }))],
])('a modal with %s is refused', async (_, modal) => {
  const { command } = await openBareStandIn();
  expect((await command().answer(9, modal)).code).toBe(50035);
});

test('a modal is submitted with its prefills, and with uploads that can be fetched', async () => {
  const { command, appAt, tokenOf } = await openBareStandIn();
  const { answer, interaction } = command();
  await answer(9, form(input('name', { value: 'Greedo' }), input('file', { type: 19 })));
  expect(() => appAt().submit(interaction, {})).toThrow('"file" is required');
  const file = { name: 'a b.txt', bytes: Buffer.from('DEXTERITY 3D') };
  const { data } = tokenOf(appAt().submit(interaction, { file })).event;
  const [name, upload] = data.components.map((part: any) => part.component);
  expect(name.value).toBe('Greedo');
  expect(await (await fetch(data.resolved.attachments[upload.values[0]].url)).text()).toBe('DEXTERITY 3D');
});
