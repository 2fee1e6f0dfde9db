import { ok, type Result, refuse } from '../result.ts';
import { boardAfter } from './core/apply.ts';
import { packAction, packPosition, unpackMove, unpackPosition } from './core/convert.ts';
import { legalMoves } from './core/generate.ts';
import { explainIllegal, type IllegalReason } from './illegal.ts';
import { makeAction } from './notation.ts';
import type { Action, Position } from './position.ts';

/** Every legal action: none once the game is over, and a lone pass when the side can do nothing else. */
export function legalActions(position: Position): Action[] {
  const board = packPosition(position);
  return legalMoves(board).map((move) => unpackMove(board, move));
}

export function play(position: Position, action: Action): Result<Position, IllegalReason> {
  const board = packPosition(position);
  const move = packAction(board, action);
  if (move === null || !legalMoves(board).includes(move)) return refuse(explainIllegal(position, action));
  return ok(unpackPosition(boardAfter(board, move)));
}

/** Plays an action that is known to be legal. */
export function after(position: Position, action: Action): Position {
  const played = play(position, action);
  if (!played.ok) throw new RangeError(`${makeAction(action)} is illegal: ${played.reason}`);
  return played.value;
}
