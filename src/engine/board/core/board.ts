import { QUIET_TURNS_TO_DRAW } from '../position.ts';
import { firstOf } from './masks.ts';
import { spaceOf } from './piece.ts';

/**
 * A position as the rules work on it: the packed piece of each of the eleven monsters (0 if it is absent), then the
 * fields below. A side is 0 for gold and 1 for blue.
 */
export type Board = Int32Array;

const TEAMS = 11;
const SPACES_HELD = 13;
const TURN = 15;
const QUIET_TURNS = 16;
const LENGTH = 17;

export const pieceOf = (board: Board, monster: number): number => board[monster] as number;
export const teamOf = (board: Board, side: number): number => board[TEAMS + side] as number;
const spacesOf = (board: Board, side: number): number => board[SPACES_HELD + side] as number;
export const turnOf = (board: Board): number => board[TURN] as number;
export const quietTurnsOf = (board: Board): number => board[QUIET_TURNS] as number;

export function emptyBoard(): Board {
  return new Int32Array(LENGTH);
}

export function copyBoard(board: Board, into: Board): void {
  // For so few numbers a loop beats `set`.
  for (let field = 0; field < LENGTH; field++) into[field] = board[field] as number;
}

export function occupiedOf(board: Board): number {
  return spacesOf(board, 0) | spacesOf(board, 1);
}

/** Which of a team's monsters stands on the space, or -1. */
export function monsterOn(board: Board, team: number, space: number): number {
  let rest = team;
  while (rest !== 0 && spaceOf(pieceOf(board, firstOf(rest))) !== space) rest &= rest - 1;
  return firstOf(rest);
}

export function isOver(board: Board): boolean {
  return teamOf(board, 0) === 0 || teamOf(board, 1) === 0 || quietTurnsOf(board) >= QUIET_TURNS_TO_DRAW;
}

export function setTurn(board: Board, side: number, quietTurns: number): void {
  board[TURN] = side;
  board[QUIET_TURNS] = quietTurns;
}

export function putPiece(board: Board, side: number, monster: number, piece: number): void {
  board[monster] = piece;
  board[TEAMS + side] = teamOf(board, side) | (1 << monster);
  board[SPACES_HELD + side] = spacesOf(board, side) | (1 << spaceOf(piece));
}

export function liftPiece(board: Board, side: number, monster: number): void {
  board[SPACES_HELD + side] = spacesOf(board, side) & ~(1 << spaceOf(pieceOf(board, monster)));
  board[TEAMS + side] = teamOf(board, side) & ~(1 << monster);
  board[monster] = 0;
}
