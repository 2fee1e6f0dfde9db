import { sum } from './roll.ts';

/** The chi-squared statistic that six fair faces exceed one time in twenty. */
const ONE_IN_TWENTY = 11.07;

/** How many ones, twos and so on up to sixes. */
export function countFaces(faces: readonly number[]): number[] {
  return [1, 2, 3, 4, 5, 6].map((face) => faces.filter((each) => each === face).length);
}

export function isLopsided(counts: readonly number[]): boolean {
  const expected = sum(counts) / counts.length;
  return sum(counts.map((count) => (count - expected) ** 2 / expected)) > ONE_IN_TWENTY;
}
