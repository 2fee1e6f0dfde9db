/** A map that forgets whatever was set longest ago, once it is full. */
export class RecentMap<Key, Value> extends Map<Key, Value> {
  readonly #capacity: number;

  constructor(capacity: number) {
    super();
    this.#capacity = capacity;
  }

  override set(key: Key, value: Value): this {
    this.delete(key);
    super.set(key, value);
    if (this.size > this.#capacity) this.delete(this.keys().next().value as Key);
    return this;
  }
}

/** Adds to a list that holds at least its last `capacity` items, and at most twice as many. */
export function pushRecent<Item>(list: Item[], item: Item, capacity: number): void {
  if (list.length >= 2 * capacity) list.splice(0, capacity);
  list.push(item);
}
