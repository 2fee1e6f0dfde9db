import { readFileSync } from 'node:fs';
import { parseAction, parsePosition } from '../../../src/engine/board/notation.ts';
import type { Action, Position } from '../../../src/engine/board/position.ts';
import { after, legalActions } from '../../../src/engine/board/rules.ts';
import { randomDeal } from '../../../src/engine/board/setup.ts';
import { pick, seededChance } from '../../../src/engine/chance.ts';
import type { Result } from '../../../src/engine/result.ts';

export const vectors: {
  examples: { rule: string; position: string; action: string; after?: string; illegal?: true; outcome?: string }[];
  perft: { position: string; leaves: number[] }[];
  positions: { position: string; legal: string[]; action: string; after: string }[];
} = JSON.parse(readFileSync(new URL('../../vectors/board.json', import.meta.url), 'utf8'));

export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(String(result.reason));
  return result.value;
}

export const position = (text: string) => unwrap(parsePosition(text));
export const action = (text: string) => unwrap(parseAction(text));

/** The turns of a game of random actions from a random deal. */
export function* randomGame(seed: number): Generator<{ before: Position; action: Action; after: Position }> {
  const chance = seededChance(seed);
  let before = randomDeal(chance, { size: seed % 2 ? 4 : 5, traditional: false });
  for (let actions = legalActions(before); actions.length > 0; actions = legalActions(before)) {
    const action = pick(chance, actions);
    const next = after(before, action);
    yield { before, action, after: next };
    before = next;
  }
}
