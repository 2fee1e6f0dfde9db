import { isOver } from '../engine/board/core/board.ts';
import { packPosition, unpackMove } from '../engine/board/core/convert.ts';
import type { Action, Position } from '../engine/board/position.ts';
import { after } from '../engine/board/rules.ts';
import { LONGEST_PUZZLE, losesWithin, stubbornestMoves, winningMoves } from './forced.ts';
import { analyse } from './player.ts';
import type { Search } from './search/search.ts';

const DEFENCE_NODES = 10_000;

export interface Verdict {
  /** Whether the action has won, or still wins in the turns that are left. */
  readonly wins: boolean;
  /** The best defence, which is the same each time; null if the game is over. */
  readonly defence: Action | null;
}

/** Judges a legal action in a puzzle. `turnsLeft` counts this action too. */
export function judgeAction(search: Search, position: Position, action: Action, turnsLeft: number): Verdict {
  checkLength(turnsLeft);
  const board = packPosition(after(position, action));
  const wins = losesWithin(board, turnsLeft - 1);
  if (isOver(board)) return { wins, defence: null };
  const { move } = analyse(search, board, { nodes: DEFENCE_NODES }, stubbornestMoves(board, turnsLeft - 1));
  return { wins, defence: unpackMove(board, move) };
}

/** A win against the best defence, with both sides' actions in turn; empty if there is none in time. */
export function winningLine(search: Search, position: Position, turnsLeft: number): Action[] {
  checkLength(turnsLeft);
  const board = packPosition(position);
  const [move] = winningMoves(board, turnsLeft);
  if (move === undefined) return [];
  const action = unpackMove(board, move);
  const { defence } = judgeAction(search, position, action, turnsLeft);
  if (!defence) return [action];
  return [action, defence, ...winningLine(search, after(after(position, action), defence), turnsLeft - 1)];
}

function checkLength(turns: number): void {
  if (turns < 1 || turns > LONGEST_PUZZLE) throw new RangeError(`A puzzle takes from 1 to ${LONGEST_PUZZLE} turns.`);
}
