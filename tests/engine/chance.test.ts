import { expect, test } from 'vitest';
import { seededChance, shuffled, throwDie } from '../../src/engine/chance.ts';

const throws = (seed, count) => {
  const chance = seededChance(seed);
  return Array.from({ length: count }, () => throwDie(chance));
};

test('a seed always gives the same dice, and another seed other dice', () => {
  expect(throws(1, 20)).toEqual(throws(1, 20));
  expect(throws(1, 20)).not.toEqual(throws(2, 20));
});

test('the first throws of neighbouring seeds are spread over all faces', () => {
  const firsts = Array.from({ length: 6000 }, (_, seed) => throws(seed, 1)[0]);
  for (const face of [1, 2, 3, 4, 5, 6]) {
    expect(Math.abs(firsts.filter((first) => first === face).length - 1000)).toBeLessThan(120);
  }
});

test('a shuffle keeps every item and reaches every order', () => {
  const chance = seededChance('shuffle');
  const orders = new Set(Array.from({ length: 200 }, () => shuffled(chance, ['a', 'b', 'c']).join('')));
  expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});
