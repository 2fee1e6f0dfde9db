import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plain } from '../../../src/discord/text.ts';
import { parseMarkdown, type Span } from '../../../src/practice/page/markdown.ts';

function outline(spans: Span[]): string {
  const inside = (span: Span) => ('children' in span ? outline(span.children) : Object.values(span).slice(1).join(' '));
  return spans.map((span) => (span.kind === 'text' ? span.text : `${span.kind}(${inside(span)})`)).join('');
}

test.each([
  ['**a** *b* _c_ __d__ ~~e~~ ||f||', 'strong(a) em(b) em(c) u(d) s(e) spoiler(f)'],
  ['***a***', 'strong(em(a))'],
  ['***a** b*', 'em(strong(a) b)'],
  ['**a\\***', 'strong(a*)'],
  ['2 * 3 * 4 snake_case_name', '2 * 3 * 4 snake_case_name'],
  ['\\*a\\* \\<@1> \\a', '*a* <@1> \\a'],
  ['`**a**` ``b`c``', 'code(**a**) code(b`c)'],
  ['```js\n# a\n```\nb', 'code-block(# a)b'],
  ['# a\n## b\n### c\n-# d\ne # f', 'h1(a)h2(b)h3(c)subtext(d)e # f'],
  ['**# a**', 'strong(# a)'],
  ['> a\n> - b\nc', 'quote(a\nitem(b))c'],
  ['>>> a\n> b', 'quote(a\n> b)'],
  ['1. a\n- b', 'item(a)item(b)'],
  ['<@1> <@&2> <#3> </gm take:4>', 'mention(@ 1) mention(@ 2) mention(# 3) command(gm take)'],
  ['<t:60:R> <t:60>', 'time(60 R) time(60 f)'],
  ['[a](https://b.test) https://c.test/d_e_f.', 'link(a) link(https://c.test/d_e_f).'],
  ['[a](javascript:b) <img src=x>', '[a](javascript:b) <img src=x>'],
])('%j reads as %j', (source, expected) => {
  expect(outline(parseMarkdown(source))).toBe(expected);
});

test('a title takes styles, but no mentions or headings', () => {
  expect(outline(parseMarkdown('# **a** <@1>', 'title'))).toBe('# strong(a) <@1>');
});

const MARKS = ['*', '**', '_', '~~', '||', '`', '```', '\\', '> ', '>>> ', '# ', '-# ', '- ', '1. ', '\n', ' ', 'a'];
const REFERENCES = ['<@1>', '<t:1:R>', '</a:1>', '[a](', 'https://a.test', ')'];

test('whatever the bot escapes shows exactly as it was typed', () => {
  const typed = fc.string({ unit: fc.constantFrom(...MARKS, ...REFERENCES), minLength: 1, maxLength: 20 });
  const showsAsTyped = (text: string) => {
    expect(parseMarkdown(plain(text))).toEqual([{ kind: 'text', text }]);
  };
  fc.assert(fc.property(typed, showsAsTyped), { seed: 1, numRuns: 2000 });
});

test('the longest runs of marks are read to the end', () => {
  for (const mark of MARKS) expect(parseMarkdown(`*a${mark.repeat(4096)}`.slice(0, 4096))).not.toEqual([]);
});
