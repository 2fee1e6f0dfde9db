import { timeOf } from '../../src/practice/stand-in/snowflakes.ts';

/** One thing that a player set out to do. */
export interface Intent {
  /** What the records will say once it is done. Left out where only the sheet shows it. */
  fact?: string;
  /** Requests with the same slot are tries at one action, such as clicks on one state of a card. */
  slot?: string;
  /** What it does to the player's Character Points. */
  points?: number;
}

interface Action extends Intent {
  interactionIds: string[];
  /** When a player first saw that it was done. */
  confirmedAt?: number;
}

/**
 * A game's actions as its players saw them. One that was confirmed must be stored. One that was not may be stored or
 * not, and its receipt says which, so that the records can still be checked exactly.
 */
export class Ledger {
  confirmed = 0;
  readonly #actions = new Map<string, Action>();

  note(intent: Intent, interactionId: string, isConfirmed: boolean): void {
    const key = intent.slot ?? interactionId;
    const action = this.#actions.get(key) ?? { ...intent, interactionIds: [] };
    this.#actions.set(key, action);
    action.interactionIds.push(interactionId);
    if (!isConfirmed || action.confirmedAt) return;
    action.confirmedAt = Date.now();
    this.confirmed++;
  }

  storedUnconfirmed(receipts: Set<string>): number {
    return this.#stored(receipts).filter(({ confirmedAt }) => !confirmedAt).length;
  }

  points(receipts: Set<string>): number {
    return this.#stored(receipts).reduce((sum, { points = 0 }) => sum + points, 0);
  }

  /** Every way in which the facts found in the records differ from what was done. */
  compare(found: string[], receipts: Set<string>): string[] {
    const miscommitted = [...this.#actions].flatMap(([key, { fact = key, interactionIds, confirmedAt }]) => {
      const commits = interactionIds.filter((id) => receipts.has(id));
      if (commits.length > 1) return `"${fact}" was committed ${commits.length} times`;
      // A later try must not make up for an action that was confirmed and then lost.
      const isLost = confirmedAt && !commits.some((id) => timeOf(id) <= confirmedAt);
      return isLost ? `"${fact}" was confirmed without having been committed` : [];
    });
    const done = this.#stored(receipts).flatMap(({ fact }) => fact ?? []);
    const miscounted = [...new Set([...done, ...found])].flatMap((fact) => {
      const [expected, actual] = [done, found].map((facts) => facts.filter((each) => each === fact).length);
      return expected === actual ? [] : `"${fact}" was done ${expected} times, and is stored ${actual} times`;
    });
    return [...miscommitted, ...miscounted];
  }

  #stored(receipts: Set<string>): Action[] {
    return [...this.#actions.values()].filter(({ interactionIds }) => interactionIds.some((id) => receipts.has(id)));
  }
}
