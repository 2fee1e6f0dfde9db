/** The chance of each whole number from `lowest` up. */
export interface Distribution {
  readonly lowest: number;
  readonly chances: Float64Array;
}

export function certainly(value: number): Distribution {
  return { lowest: value, chances: Float64Array.of(1) };
}

function highestOf({ lowest, chances }: Distribution): number {
  return lowest + chances.length - 1;
}

export function chanceOfExactly({ lowest, chances }: Distribution, value: number): number {
  return chances[value - lowest] ?? 0;
}

export function chanceOfAtLeast(distribution: Distribution, value: number): number {
  if (value <= distribution.lowest) return 1;
  return chanceBetween(distribution, value, Infinity);
}

/** Both ends count. */
export function chanceBetween({ lowest, chances }: Distribution, from: number, to: number): number {
  const between = chances.subarray(Math.max(0, from - lowest), Math.max(0, to - lowest + 1));
  const total = between.reduce((sum, chance) => sum + chance, 0);
  // Rounding can leave a sum a hair outside what a chance can be.
  return Math.min(1, Math.max(0, total));
}

export function meanOf({ lowest, chances }: Distribution): number {
  return chances.reduce((mean, chance, index) => mean + chance * (lowest + index), 0);
}

/** The lowest value that, with those below it, has at least this share of the chance. */
export function quantileOf(distribution: Distribution, share: number): number {
  let passed = 0;
  for (const [index, chance] of distribution.chances.entries()) {
    passed += chance;
    if (passed >= share) return distribution.lowest + index;
  }
  return highestOf(distribution);
}

export function shifted({ lowest, chances }: Distribution, by: number): Distribution {
  return { lowest: lowest + by, chances };
}

export function negated(distribution: Distribution): Distribution {
  return { lowest: -highestOf(distribution), chances: distribution.chances.toReversed() };
}

/** Every value further than `limit` from 0 counts as `limit` or its opposite. */
export function clamped(distribution: Distribution, limit: number): Distribution {
  const chances = Float64Array.from({ length: 2 * limit + 1 }, (_, index) =>
    chanceOfExactly(distribution, index - limit),
  );
  chances[0] = chanceBetween(distribution, -Infinity, -limit);
  chances[2 * limit] = chanceBetween(distribution, limit, Infinity);
  return { lowest: -limit, chances };
}

/** The sum of two independent values. */
export function added(one: Distribution, other: Distribution): Distribution {
  const chances = new Float64Array(one.chances.length + other.chances.length - 1);
  for (const [offset, weight] of one.chances.entries()) addInto(chances, offset, other.chances, weight);
  return { lowest: one.lowest + other.lowest, chances };
}

/** Lays the parts over one another, each scaled by its weight. */
export function mixed(parts: readonly { weight: number; of: Distribution }[]): Distribution {
  const lowest = Math.min(...parts.map((part) => part.of.lowest));
  const chances = new Float64Array(Math.max(...parts.map((part) => highestOf(part.of))) - lowest + 1);
  for (const { weight, of } of parts) addInto(chances, of.lowest - lowest, of.chances, weight);
  return { lowest, chances };
}

function addInto(target: Float64Array, offset: number, source: Float64Array, weight: number): void {
  for (let index = 0; index < source.length; index++) {
    target[offset + index] = (target[offset + index] ?? 0) + weight * (source[index] ?? 0);
  }
}
