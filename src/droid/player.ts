import { boardAfter } from '../engine/board/core/apply.ts';
import { type Board, pieceOf, teamOf, turnOf } from '../engine/board/core/board.ts';
import { legalMoves } from '../engine/board/core/generate.ts';
import { firstOf } from '../engine/board/core/masks.ts';
import { hpOf } from '../engine/board/core/piece.ts';
import type { Chance } from '../engine/chance.ts';
import type { Clock } from './clock.ts';
import type { Level } from './levels.ts';
import type { Budget, Candidate, Found, Search } from './search/search.ts';

/** What one HP looks like to a careless player, in the search's points. */
const POINTS_PER_HP = 30;

export type Style = Pick<Level, 'nodes' | 'noise' | 'carelessness'>;

/** The move that a player of this style makes in an unfinished game. */
export function chooseMove(search: Search, board: Board, style: Style, chance: Chance, isTimeUp?: Clock): Found {
  const candidates = legalMoves(board).map((move) => ({ move, bias: chance(2 * style.noise + 1) - style.noise }));
  const careless = chance(100) < style.carelessness;
  const considered = careless ? [greediest(board, candidates)] : candidates;
  return search.best(board, considered, { nodes: considered.length > 1 ? style.nodes : 1, isTimeUp });
}

/** The best of some moves, judged without noise. */
export function analyse(search: Search, board: Board, budget: Budget, moves = legalMoves(board)): Found {
  return search.best(
    board,
    moves.map((move) => ({ move, bias: 0 })),
    budget,
  );
}

function greediest(board: Board, candidates: Candidate[]): Candidate {
  const appeal = candidates.map(({ move, bias }) => bias - POINTS_PER_HP * materialLead(boardAfter(board, move)));
  return candidates[appeal.indexOf(Math.max(...appeal))] as Candidate;
}

/** The lead of the side to act, counting 10 for each piece plus its HP. */
export function materialLead(board: Board): number {
  return material(board, turnOf(board)) - material(board, turnOf(board) ^ 1);
}

function material(board: Board, side: number): number {
  let sum = 0;
  for (let team = teamOf(board, side); team !== 0; team &= team - 1) sum += 10 + hpOf(pieceOf(board, firstOf(team)));
  return sum;
}
