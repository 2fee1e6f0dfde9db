import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Returns a whole number from 0 to `count - 1`, each as likely as the next. */
export type Chance = (count: number) => number;

export function seededChance(seed: number | string): Chance {
  // Neighbouring seeds give patterned first rolls unless they are hashed.
  const hash = createHash('sha256').update(String(seed)).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => hash.readInt32LE(offset)));
  return (count) => uniformInt(generator, 0, count - 1);
}

export function throwDie(chance: Chance, sides = 6): number {
  return chance(sides) + 1;
}

export function pick<Item>(chance: Chance, items: readonly Item[]): Item {
  if (items.length === 0) throw new RangeError('There is nothing to pick from.');
  return items[chance(items.length)] as Item;
}

export function shuffled<Item>(chance: Chance, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(chance(left.length), 1));
}
