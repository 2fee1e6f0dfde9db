import { timeLimit } from '../../src/droid/clock.ts';
import { analyse, chooseMove, type Style } from '../../src/droid/player.ts';
import type { Search } from '../../src/droid/search/search.ts';
import { boardAfter } from '../../src/engine/board/core/apply.ts';
import { type Board, isOver, teamOf, turnOf } from '../../src/engine/board/core/board.ts';
import { packPosition } from '../../src/engine/board/core/convert.ts';
import type { Position } from '../../src/engine/board/position.ts';
import { type DealKind, randomDeal } from '../../src/engine/board/setup.ts';
import type { Chance } from '../../src/engine/chance.ts';

export type Player = (board: Board) => number;

export interface Game {
  /** The position before each turn. */
  readonly boards: Board[];
  /** What the first player scored: 1, 0.5 or 0. */
  readonly score: number;
}

export function droidPlayer(search: Search, style: Style, chance: Chance, ms?: number): Player {
  return (board) => chooseMove(search, board, style, chance, ms ? timeLimit(ms) : undefined).move;
}

/** A random deal that a short search scores within the margin. */
export function closeDeal(search: Search, chance: Chance, kind: DealKind, margin: number): Position {
  for (;;) {
    const deal = randomDeal(chance, kind);
    if (Math.abs(analyse(search, packPosition(deal), { nodes: 1000 }).score) <= margin) return deal;
  }
}

export function playGame(start: Position, first: Player, second: Player = first): Game {
  const boards: Board[] = [];
  let board = packPosition(start);
  while (!isOver(board)) {
    const player = boards.length % 2 === 0 ? first : second;
    boards.push(board);
    board = boardAfter(board, player(board));
  }
  const drawn = teamOf(board, turnOf(board)) !== 0;
  return { boards, score: drawn ? 0.5 : boards.length % 2 };
}

/** The player's score in each game, taking both sides of each start. */
export function playMatch(starts: Position[], player: Player, opponent: Player): number[] {
  return starts.flatMap((start) => [
    playGame(start, player, opponent).score,
    1 - playGame(start, opponent, player).score,
  ]);
}

export function mean(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}
