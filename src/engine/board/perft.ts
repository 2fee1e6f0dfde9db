import { applyMove } from './core/apply.ts';
import { type Board, emptyBoard } from './core/board.ts';
import { packPosition } from './core/convert.ts';
import { generateMoves } from './core/generate.ts';
import { MoveList } from './core/move.ts';
import type { Position } from './position.ts';

interface Ply {
  readonly list: MoveList;
  readonly next: Board;
}

/** Counts the sequences of legal actions of exactly this length. */
export function perft(position: Position, depth: number): number {
  if (depth === 0) return 1;
  const plies = Array.from({ length: depth }, () => ({ list: new MoveList(), next: emptyBoard() }));
  return countLeaves(packPosition(position), plies, depth);
}

function countLeaves(board: Board, plies: Ply[], depth: number): number {
  const { list, next } = plies[depth - 1] as Ply;
  generateMoves(board, list);
  if (depth === 1) return list.length;
  let leaves = 0;
  for (let index = 0; index < list.length; index++) {
    applyMove(board, list.at(index), next);
    leaves += countLeaves(next, plies, depth - 1);
  }
  return leaves;
}
