import { expect, test } from 'vitest';
import { quickDeal, vettedDeals } from '../../src/droid/deals.ts';
import { MONSTER_IDS, MONSTERS } from '../../src/engine/board/monsters.ts';
import { makePosition } from '../../src/engine/board/notation.ts';
import { freshPiece, opponentOf, piecesOf, SIDES } from '../../src/engine/board/position.ts';
import { startingSpaces, TEAM_SIZES } from '../../src/engine/board/setup.ts';
import { seededChance } from '../../src/engine/chance.ts';

test.each([
  { size: 4, traditional: false, least: 500 },
  { size: 4, traditional: true, least: 100 },
  { size: 5, traditional: false, least: 200 },
] as const)('at least $least deals of $size a side, traditional: $traditional', ({ least, ...kind }) => {
  const deals = vettedDeals(kind);
  expect(new Set(deals.map(makePosition)).size).toBeGreaterThanOrEqual(least);
  expect(deals).toContain(quickDeal(seededChance(1), kind));

  const places = SIDES.flatMap((side) => startingSpaces(side, kind.size).map((space) => [side, space] as const));
  for (const { pieces, quietTurns } of deals) {
    expect(pieces).toEqual(places.map((place, index) => freshPiece(pieces[index]!.monster, ...place)));
    expect(quietTurns).toBe(0);
  }
  for (const id of MONSTER_IDS) {
    const share = deals.filter((deal) => deal.pieces.some((piece) => piece.monster === id)).length / deals.length;
    if (kind.traditional && !MONSTERS[id].traditional) expect(share, id).toBe(0);
    else expect(share, id).toBeGreaterThanOrEqual(0.5);
  }
  expect(new Set(deals.map((deal) => deal.turn)).size).toBe(2);
});

test('no deal is another one mirrored, or with the colours swapped', () => {
  const deals = TEAM_SIZES.flatMap((size) => vettedDeals({ size, traditional: false }));
  const lineUps = deals.flatMap((deal) => {
    const teams = [deal.turn, opponentOf(deal.turn)].map((side) => piecesOf(deal, side).map((piece) => piece.monster));
    return [teams.join(), teams.map((team) => team.toReversed()).join()];
  });
  expect(new Set(lineUps).size).toBe(lineUps.length);
});
