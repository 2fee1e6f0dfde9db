import type { Player } from '../scripts/droid/self-play.ts';
import { materialLead } from '../src/droid/player.ts';
import { gainOf } from '../src/droid/search/blows.ts';
import { WIN } from '../src/droid/search/score.ts';
import { boardAfter } from '../src/engine/board/core/apply.ts';
import { type Board, isOver, teamOf, turnOf } from '../src/engine/board/core/board.ts';
import { legalMoves } from '../src/engine/board/core/generate.ts';
import { type Chance, shuffled } from '../src/engine/chance.ts';

const PLIES = 4;

/** The yardstick: four plies of alpha-beta that count 10 a piece plus its HP, with ties broken by lot. */
export function plainPlayer(chance: Chance): Player {
  return (board) => {
    let best = { move: 0, score: -WIN };
    for (const move of hardestFirst(board, shuffled(chance, legalMoves(board)))) {
      const score = -alphaBeta(boardAfter(board, move), 1, -WIN, -best.score);
      if (score > best.score) best = { move, score };
    }
    return best.move;
  };
}

function alphaBeta(board: Board, ply: number, alpha: number, beta: number): number {
  if (isOver(board)) return teamOf(board, turnOf(board)) === 0 ? ply - WIN : 0;
  if (ply === PLIES) return materialLead(board);
  let best = alpha;
  for (const move of hardestFirst(board, legalMoves(board))) {
    best = Math.max(best, -alphaBeta(boardAfter(board, move), ply + 1, -beta, -best));
    if (best >= beta) break;
  }
  return best;
}

function hardestFirst(board: Board, moves: number[]): number[] {
  return moves.sort((a, b) => gainOf(board, b) - gainOf(board, a));
}
