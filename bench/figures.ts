export type Sampler = () => Promise<number>;

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((one, other) => one - other)[Math.ceil(samples.length * share) - 1] ?? Number.NaN;
}

export async function sampled(count: number, sample: Sampler): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < count) samples.push(await sample());
  return samples;
}

/** The samplers take turns in blocks, so that whatever else the machine does falls on all alike. One round in five warms up. */
export async function medians<Name extends string>(
  samplers: Record<Name, Sampler>,
  rounds: number,
  block: number,
): Promise<Record<Name, number>> {
  const runs = Object.entries<Sampler>(samplers).map(([name, sample]) => ({ name, sample, samples: [] as number[] }));
  for (let round = -Math.ceil(rounds / 4); round < rounds; round++) {
    for (const { sample, samples } of runs) {
      const taken = await sampled(block, sample);
      if (round >= 0) samples.push(...taken);
    }
  }
  return Object.fromEntries(runs.map(({ name, samples }) => [name, percentile(samples, 0.5)])) as Record<Name, number>;
}

export function ms(value: number): string {
  return `${value.toFixed(2)} ms`;
}

export function ratio(value: number, yardstick: number, most: number): string {
  const times = value / yardstick;
  return `${times.toFixed(2)}x (target: at most ${most}x, ${times <= most ? 'met' : 'MISSED'})`;
}
