import { expect, test } from 'vitest';
import { long, openBareStandIn, times } from './bare-stand-in.ts';

const named = (name: string, more = {}) => ({ name, description: 'd', ...more });
const text = (name: string, more = {}) => named(name, { type: 3, ...more });
const withOptions = (...options: object[]) => [named('c', { options })];
const choices = (count: number, size = 1) => times(count, () => ({ name: long(size), value: long(size) }));

async function openRegistry() {
  const bare = await openBareStandIn();
  return { ...bare, register: (body: object[]) => bare.call(`PUT /applications/${bare.applicationId}/commands`, body) };
}

test.each<[string, number, (size: number) => object[]]>([
  ['commands', 100, (size) => times(size, (index) => named(`c${index}`))],
  ['a name', 32, (size) => [named(long(size))]],
  ['a description', 100, (size) => [named('c', { description: long(size) })]],
  ['options', 25, (size) => withOptions(...times(size, (index) => text(`o${index}`)))],
  ['choices', 25, (size) => withOptions(text('o', { choices: choices(size) }))],
  ['a choice', 100, (size) => withOptions(text('o', { choices: choices(1, size) }))],
  [
    'full lists of choices',
    1,
    (size) => withOptions(...times(size, (n) => text(`o${n}`, { choices: choices(25, 100) }))),
  ],
])('the limit on %s is %i', async (_, limit, bodyOf) => {
  const { register } = await openRegistry();
  expect((await register(bodyOf(limit))).status).toBe(200);
  expect((await register(bodyOf(limit + 1))).status).toBe(400);
});

test.each<[string, object[]]>([
  ['a capital letter', [named('Roll')]],
  ['a space', [named('a b')]],
  ['a repeated name', [named('a'), named('a')]],
  ['a repeated option', withOptions(text('a'), text('a'))],
  ['a required option after an optional one', withOptions(text('a'), text('b', { required: true }))],
  ['autocomplete beside choices', withOptions(text('a', { autocomplete: true, choices: choices(1) }))],
  ['autocomplete for a user', withOptions(named('a', { type: 6, autocomplete: true }))],
  ['text choices for a number', withOptions(named('a', { type: 4, choices: choices(1) }))],
  ['an option beside a subcommand', withOptions(named('a', { type: 1 }), text('b'))],
  ['a subcommand in a subcommand', withOptions(named('a', { type: 1, options: [named('b', { type: 1 })] }))],
])('commands with %s are refused', async (_, body) => {
  const { register } = await openRegistry();
  expect((await register(body)).code).toBe(50035);
});

test('a command keeps its id, and only new ones count towards the 200 creates of a day', async () => {
  const { register } = await openRegistry();
  const hundred = (prefix: string) => times(100, (index) => named(`${prefix}${index}`));
  const { json } = await register(hundred('a'));
  expect((await register(hundred('a'))).json).toEqual(json);
  expect((await register(hundred('b'))).code).toBe(30034);
});

test("a person's app holds them to the registered definition", async () => {
  const { register, appAt, addServer, channel, lando } = await openRegistry();
  const size = named('size', { type: 4, min_value: 4, max_value: 5, required: true });
  const teams = text('teams', { choices: [{ name: 'Quick deal', value: 'quick' }] });
  const options = [size, teams, text('title', { max_length: 3 }), named('foe', { type: 6 })];
  await register([
    ...withOptions(named('new', { type: 1, options })),
    named('admin', { default_member_permissions: '32' }),
  ]);
  const run = (inputs: object) => () => appAt().command('c new', { size: 4, ...inputs });
  expect(run({ teams: 'quick deal', title: 'abc', foe: lando.id })).not.toThrow();
  expect(run({ size: undefined })).toThrow('needs "size"');
  expect(run({ size: 6 })).toThrow('at most 5');
  expect(run({ size: 4.5 })).toThrow('a whole number');
  expect(run({ teams: 'slow' })).toThrow('one of: Quick deal');
  expect(run({ title: 'abcd' })).toThrow('at most 3 characters');
  expect(run({ foe: 'Jabba' })).toThrow('no user "Jabba"');
  expect(run({ colour: 'red' })).toThrow('no option "colour"');
  expect(appAt().commands.map(({ name }) => name)).toEqual(['c new']);
  expect(appAt(channel, lando).commands.map(({ name }) => name)).toEqual(['c new', 'admin']);
  expect(appAt(addServer({ hasBot: false }).channel).commands).toEqual([]);
});
