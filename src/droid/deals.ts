import { MONSTERS } from '../engine/board/monsters.ts';
import { parsePosition } from '../engine/board/notation.ts';
import type { Position } from '../engine/board/position.ts';
import type { DealKind } from '../engine/board/setup.ts';
import { type Chance, pick } from '../engine/chance.ts';
import { assetLines, shipped } from './assets.ts';

let deals: Position[] | undefined;

/** The vetted deals of a kind. The traditional ones are among the others too. */
export function vettedDeals({ size, traditional }: DealKind): Position[] {
  deals ??= assetLines('deals.txt').map((line) => shipped(parsePosition(line)));
  return deals.filter(
    ({ pieces }) =>
      pieces.length === 2 * size && (!traditional || pieces.every(({ monster }) => MONSTERS[monster].traditional)),
  );
}

/** A start position that is even by itself. It also says which side acts first. */
export function quickDeal(chance: Chance, kind: DealKind): Position {
  return pick(chance, vettedDeals(kind));
}
