import { expect, test } from 'vitest';
import { makeAction, makePosition } from '../../../src/engine/board/notation.ts';
import { perft } from '../../../src/engine/board/perft.ts';
import { outcome } from '../../../src/engine/board/position.ts';
import { after, legalActions, play } from '../../../src/engine/board/rules.ts';
import { action, position, unwrap, vectors } from './support.ts';

test.each(vectors.examples)('$rule', (example) => {
  const played = play(position(example.position), action(example.action));
  expect(played.ok).toBe(!example.illegal);
  if (example.illegal) return;
  expect(makePosition(unwrap(played))).toBe(example.after);
  expect(outcome(unwrap(played))).toBe(example.outcome ?? (example.after!.includes(' - ') ? 'gold' : null));
});

test.each(vectors.perft)('perft of $position', ({ position: text, leaves }) => {
  expect(leaves.map((_, depth) => perft(position(text), depth + 1))).toEqual(leaves);
});

test.each(vectors.positions)('actions of $position', (vector) => {
  const start = position(vector.position);
  expect(makePosition(start)).toBe(vector.position);
  expect(legalActions(start).map(makeAction).sort()).toEqual(vector.legal);
  expect(makePosition(after(start, action(vector.action)))).toBe(vector.after);
});
