/** Counts by name, printed as `5 (3 of this, 2 of that)`. */
export class Tally {
  total = 0;
  readonly #counts = new Map<string, number>();

  add(name: string, count = 1): void {
    this.total += count;
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + count);
  }

  toString(): string {
    const parts = [...this.#counts].map(([name, count]) => `${count} ${name}`);
    return parts.length === 0 ? '0' : `${this.total} (${parts.join(', ')})`;
  }
}
