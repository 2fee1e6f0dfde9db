import { readFileSync } from 'node:fs';
import { type Board, quietTurnsOf } from '../../engine/board/core/board.ts';
import { assetPath } from '../assets.ts';
import { type Tally, tallyFeatures } from './features.ts';

export function shippedWeights(): number[] {
  return JSON.parse(readFileSync(assetPath('weights.json'), 'utf8'));
}

/** In 64ths, how much of a lead is left as the draw comes nearer. This also makes the leader press on. */
export function leadKept(board: Board): number {
  return 64 - quietTurnsOf(board);
}

export class Evaluation implements Tally {
  private readonly weights: Int32Array;
  private sum = 0;

  constructor(weights: readonly number[]) {
    this.weights = Int32Array.from(weights);
  }

  add(feature: number, sign: number): void {
    this.sum += sign * (this.weights[feature] as number);
  }

  /** A guess at the score, without looking ahead. */
  of(board: Board): number {
    this.sum = 0;
    tallyFeatures(board, this);
    return (this.sum * leadKept(board)) >> 6;
  }
}
