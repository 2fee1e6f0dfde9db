// A full-width search that shares nothing with the droid but the rules. Run as a program, since the rules are many
// times slower inside vitest: it prints, for each shipped puzzle, the fewest turns that win and each way to begin.
import { allPuzzles } from '../../src/droid/puzzles.ts';
import { applyMove } from '../../src/engine/board/core/apply.ts';
import { type Board, emptyBoard, teamOf, turnOf } from '../../src/engine/board/core/board.ts';
import { packPosition, unpackMove } from '../../src/engine/board/core/convert.ts';
import { generateMoves, legalMoves } from '../../src/engine/board/core/generate.ts';
import { MoveList } from '../../src/engine/board/core/move.ts';
import { makeAction } from '../../src/engine/board/notation.ts';

const levels = Array.from({ length: 6 }, () => ({ list: new MoveList(), next: emptyBoard() }));

function solverWins(board: Board, move: number, solver: number, pliesLeft: number): boolean {
  const { list, next } = levels[pliesLeft]!;
  applyMove(board, move, next);
  if (teamOf(next, 1 - solver) === 0) return true;
  if (pliesLeft === 0) return false;
  generateMoves(next, list);
  if (list.length === 0) return false;
  const isSolversTurn = turnOf(next) === solver;
  for (let index = 0; index < list.length; index++) {
    if (solverWins(next, list.at(index), solver, pliesLeft - 1) === isSolversTurn) return isSolversTurn;
  }
  return !isSolversTurn;
}

function prove(board: Board) {
  for (const turns of [1, 2, 3]) {
    const wins = legalMoves(board).filter((move) => solverWins(board, move, turnOf(board), 2 * turns - 2));
    if (wins.length > 0) return { turns, solutions: wins.map((move) => makeAction(unpackMove(board, move))) };
  }
  return null;
}

console.log(JSON.stringify(allPuzzles().map((puzzle) => prove(packPosition(puzzle.position)))));
