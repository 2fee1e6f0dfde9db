import type { Board } from '../../engine/board/core/board.ts';
import { isDecisive } from './score.ts';

export const AT_LEAST = 1;
export const AT_MOST = 2;

const SLOT = 4;
const MOST_SLOTS = 1 << 18;

/** Remembers positions already searched, in 4 MB. A slot is a check word, a move, a score, and a depth with its bounds. */
export class TranspositionTable {
  private readonly slots = new Int32Array(MOST_SLOTS * SLOT);
  private mask = 0;
  /** Where `locate` last pointed, and the check word of that position. */
  slot = 0;
  check = 0;

  /** Forgets everything, so that a search depends on nothing before it. A short search clears only what it will use. */
  reset(nodes: number): void {
    const size = Math.min(MOST_SLOTS, 2 ** Math.ceil(Math.log2(nodes + 1)));
    this.mask = size - 1;
    this.slots.fill(0, 0, size * SLOT);
  }

  /** Points at the position's slot, and says whether it holds that position. */
  locate(board: Board): boolean {
    let index = 0;
    let check = 0;
    for (let field = 0; field < board.length; field++) {
      index = Math.imul(index ^ (index >>> 15) ^ (board[field] as number), 0x2c1b3c6d);
      check = Math.imul(check ^ (check >>> 13) ^ (board[field] as number), 0x297a2d39);
    }
    this.slot = ((index >>> 12) & this.mask) * SLOT;
    this.check = check | 1;
    return this.slots[this.slot] === this.check;
  }

  move(): number {
    return this.slots[this.slot + 1] as number;
  }

  /** Wins are stored as counted from their own position, and read as counted from the root. */
  score(ply: number): number {
    const score = this.slots[this.slot + 2] as number;
    return isDecisive(score) ? score - Math.sign(score) * ply : score;
  }

  /** Whether what is stored answers a search of this depth for whether the score reaches beta. */
  settles(depth: number, ply: number, beta: number): boolean {
    const searched = this.slots[this.slot + 3] as number;
    return searched >> 2 >= depth && (searched & (this.score(ply) >= beta ? AT_LEAST : AT_MOST)) !== 0;
  }

  store(slot: number, check: number, move: number, score: number, ply: number, depth: number, bounds: number): void {
    this.slots[slot] = check;
    this.slots[slot + 1] = move;
    this.slots[slot + 2] = isDecisive(score) ? score + Math.sign(score) * ply : score;
    this.slots[slot + 3] = (depth << 2) | bounds;
  }
}
