import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editPayload } from '../../src/discord/payload.ts';
import { route } from '../../src/discord/route.ts';
import { clip, clipLines, plain } from '../../src/discord/text.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const awkward = fc.string({ unit: fc.constantFrom(...'\\*_:%3A25 a\n', '😀') });

test.each([
  ['**Han** _Solo_', '\\*\\*Han\\*\\* \\_Solo\\_'],
  ['@everyone <@1>', '@\u200beveryone \\<@1>'],
  ['# Big\n> quote\n-# small\n1. one', '\\# Big\n\\> quote\n\\-# small\n1\\. one'],
  ['[free credits](https://example.org)', '\\[free credits\\](https\\://example.org)'],
  ['R2-D2, 4D+2', 'R2-D2, 4D+2'],
])('plain(%j)', (text, escaped) => {
  expect(plain(text)).toBe(escaped);
});

test('clipped text fits, and ends in no half of an emoji or an escape', () => {
  fc.assert(
    fc.property(awkward, fc.integer({ min: 1, max: 12 }), (text, length) => {
      const clipped = clip(plain(text), length);
      expect(clipped.length).toBeLessThanOrEqual(length);
      expect(clipped.isWellFormed()).toBe(true);
      expect(clipped.replace(/\\[^…]/g, '')).not.toContain('\\');
    }),
    SEEDED,
  );
});

test('clipped lines stay whole, and the rest are counted', () => {
  const lines = ['first line', 'second line', 'third line'];
  expect([clipLines(lines, 33), clipLines(lines, 32)]).toEqual([lines.join('\n'), 'first line\n…and 2 more']);
});

test('embeds that are too long together are clipped, longest first', () => {
  const fields = Array.from({ length: 10 }, () => ({ name: 'Name', value: 'x'.repeat(2000) }));
  const [embed] = editPayload({ embeds: [{ title: 'Title', description: 'y'.repeat(5000), fields }] }).body.embeds;
  expect(
    [embed.title, embed.description, ...embed.fields.map(({ name, value }) => name + value)].join('').length,
  ).toBeLessThanOrEqual(6000);
  expect([embed.title, embed.fields.length]).toEqual(['Title', 10]);
});

test('a route reads back any parameters, and no malformed id', () => {
  const ROUTE = route('test.route', { text: 'text', number: 'number' });
  fc.assert(
    fc.property(awkward, fc.integer(), (text, number) => {
      expect(ROUTE.parse(ROUTE.id({ text, number }))).toEqual({ text, number });
    }),
    SEEDED,
  );
  expect(['test.route:a', 'test.route:a:b', 'test.route:a:1:2'].map(ROUTE.parse)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});
