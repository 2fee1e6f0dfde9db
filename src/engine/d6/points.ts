import { type Character, type PointKind, SHEET_LIMITS } from './character.ts';

/** The character with points paid, or paid back up to what a sheet holds. */
export function addPoints(character: Character, kind: PointKind, amount: number): Character {
  const points = Math.min(character.points[kind] + amount, SHEET_LIMITS.points);
  return { ...character, points: { ...character.points, [kind]: points } };
}
