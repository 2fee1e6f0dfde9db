// Exact answers about forced wins. Nothing here is pruned on a guess.
import { applyMove, boardAfter } from '../engine/board/core/apply.ts';
import { type Board, isOver, teamOf, turnOf } from '../engine/board/core/board.ts';
import { generateMoves, legalMoves } from '../engine/board/core/generate.ts';
import { generateBlows } from './search/blows.ts';
import { Ply } from './search/ply.ts';

/** The longest win that can be asked about, in the winner's own turns. */
export const LONGEST_PUZZLE = 3;

const attacks = Array.from({ length: LONGEST_PUZZLE + 1 }, () => new Ply());
const defences = Array.from({ length: LONGEST_PUZZLE + 1 }, () => new Ply());

/** Whether the side to act can force a win within so many of its turns. */
export function winsWithin(board: Board, turns: number): boolean {
  if (turns === 0 || isOver(board)) return false;
  const { list, next } = attacks[turns] as Ply;
  if (turns === 1) generateBlows(board, list);
  else generateMoves(board, list);
  for (let index = 0; index < list.length; index++) {
    applyMove(board, list.at(index), next);
    if (losesWithin(next, turns - 1)) return true;
  }
  return false;
}

/** Whether the side to act has lost, or must lose within so many more of the other side's turns. */
export function losesWithin(board: Board, turns: number): boolean {
  if (isOver(board)) return teamOf(board, turnOf(board)) === 0;
  if (turns === 0) return false;
  const { list, next } = defences[turns] as Ply;
  generateMoves(board, list);
  for (let index = 0; index < list.length; index++) {
    applyMove(board, list.at(index), next);
    if (!winsWithin(next, turns)) return false;
  }
  return true;
}

/** The moves that force a win within so many turns, this one included. */
export function winningMoves(board: Board, turns: number): number[] {
  return legalMoves(board).filter((move) => losesWithin(boardAfter(board, move), turns - 1));
}

/** The moves that escape a loss within so many of the other side's turns or, if none does, put it off longest. */
export function stubbornestMoves(board: Board, turns: number): number[] {
  const moves = legalMoves(board);
  for (let within = turns; within > 0; within--) {
    const escapes = moves.filter((move) => !winsWithin(boardAfter(board, move), within));
    if (escapes.length > 0) return escapes;
  }
  return moves;
}
