/** A chance nearer than this to 0 or 1 cannot be told from rounding in the sums. */
const ROUNDING = 1e-12;

/** `61.5%`. A long shot is not rounded to impossible, nor a near thing to certain. */
export function formatChance(chance: number): string {
  if (chance < ROUNDING) return '0%';
  if (chance > 1 - ROUNDING) return '100%';
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  return `${(chance * 100).toFixed(1)}%`;
}
