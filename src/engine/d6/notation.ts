import { z } from 'zod';
import { type Chance, throwDie } from '../chance.ts';
import { ok, type Result, refuse } from '../result.ts';
import { MOST_DICE, sum } from './roll.ts';

export const MOST_SIDES = 10_000;
export const MOST_TERMS = 20;

const termSchema = z.object({
  sign: z.literal([1, -1]),
  count: z.int(),
  sides: z.int(),
  keep: z.object({ which: z.enum(['highest', 'lowest']), count: z.int() }).optional(),
});

export const notationRollSchema = z.object({
  terms: z.array(termSchema.extend({ faces: z.array(z.int()) })),
  bonus: z.int(),
});

type Term = z.infer<typeof termSchema>;
export type NotationRoll = z.infer<typeof notationRollSchema>;

/** Ordinary dice notation, such as `4d6kh3 + d4 - 1`. It has no Wild Die. */
export interface Notation {
  terms: Term[];
  bonus: number;
}

export type NotationFault = 'no-dice' | 'too-many-dice' | 'too-many-terms' | 'bad-sides' | 'bad-keep';

const DICE = String.raw`(\d*)d(\d+|%)(?:(kh|kl|k|dh|dl)(\d*))?`;
const TERM = String.raw`(?:${DICE}|(\d{1,6}))(?![\p{L}\p{N}])`;

/** The source of a pattern that finds notation in a longer text. */
export const NOTATION_PATTERN = String.raw`(?:\d{1,6}\s*[+-]\s*)?(?=\d*d[\d%])${TERM}(?:\s*[+-]\s*${TERM})*`;

/** Reads a text that `NOTATION_PATTERN` found. */
export function parseNotation(text: string): Result<Notation, NotationFault> {
  const notation: Notation = { terms: [], bonus: 0 };
  for (const match of text.toLowerCase().matchAll(new RegExp(String.raw`([+-]?)\s*${TERM}`, 'gu'))) {
    const [, minus, count, sides, selector, selected, number] = match;
    const sign = minus === '-' ? -1 : 1;
    if (number) {
      notation.bonus += sign * Number(number);
      continue;
    }
    const term: Term = { sign, count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) };
    if (selector) term.keep = keepOf(selector, Number(selected || 1), term.count);
    notation.terms.push(term);
  }
  const fault = faultOf(notation.terms);
  return fault ? refuse(fault) : ok(notation);
}

export function formatNotation({ terms, bonus }: Notation): string {
  const dice = terms.map(({ sign, count, sides, keep }) => {
    const kept = keep ? `k${keep.which.charAt(0)}${keep.count}` : '';
    return `${sign < 0 ? '-' : '+'}${count}d${sides}${kept}`;
  });
  const text = `${dice.join('')}${bonus > 0 ? '+' : ''}${bonus || ''}`;
  return text.startsWith('+') ? text.slice(1) : `0${text}`;
}

export function rollNotation(chance: Chance, { terms, bonus }: Notation): NotationRoll {
  const thrown = terms.map((term) => ({
    ...term,
    faces: Array.from({ length: term.count }, () => throwDie(chance, term.sides)),
  }));
  return { terms: thrown, bonus };
}

/** The places, among a term's faces, of the dice that do not count. */
export function droppedPlaces({ faces, keep }: NotationRoll['terms'][number]): Set<number> {
  if (!keep) return new Set();
  const order = keep.which === 'highest' ? -1 : 1;
  const bestFirst = [...faces.entries()].sort(([, a], [, b]) => order * (a - b));
  return new Set(bestFirst.slice(keep.count).map(([place]) => place));
}

export function notationTotal({ terms, bonus }: NotationRoll): number {
  const totals = terms.map((term) => {
    const dropped = droppedPlaces(term);
    return term.sign * sum(term.faces.filter((_, place) => !dropped.has(place)));
  });
  return sum(totals) + bonus;
}

function keepOf(selector: string, selected: number, count: number): Term['keep'] {
  if (selector === 'dl') return { which: 'highest', count: count - selected };
  if (selector === 'dh') return { which: 'lowest', count: count - selected };
  return { which: selector === 'kl' ? 'lowest' : 'highest', count: selected };
}

function faultOf(terms: Term[]): NotationFault | undefined {
  if (terms.length === 0 || terms.some(({ count }) => count === 0)) return 'no-dice';
  if (terms.length > MOST_TERMS) return 'too-many-terms';
  if (sum(terms.map(({ count }) => count)) > MOST_DICE) return 'too-many-dice';
  if (terms.some(({ sides }) => sides < 2 || sides > MOST_SIDES)) return 'bad-sides';
  if (terms.some(({ keep, count }) => keep && (keep.count < 1 || keep.count > count))) return 'bad-keep';
  return undefined;
}
