import { parseAction, parsePosition } from '../engine/board/notation.ts';
import type { Action, Position } from '../engine/board/position.ts';
import { DAY } from '../runtime/time.ts';
import { assetLines, shipped } from './assets.ts';

export interface Puzzle {
  readonly position: Position;
  /** The side to act wins in this many of its own turns, and no fewer. */
  readonly turns: number;
  /** The only first action that does it. */
  readonly solution: Action;
}

let puzzles: Puzzle[] | undefined;

export function allPuzzles(): Puzzle[] {
  puzzles ??= assetLines('puzzles.txt').map((line) => {
    const [position = '', turns, solution = ''] = line.split('\t');
    return {
      position: shipped(parsePosition(position)),
      turns: Number(turns),
      solution: shipped(parseAction(solution)),
    };
  });
  return puzzles;
}

/** Everyone gets the same puzzle, which changes at midnight UTC. */
export function puzzleOfDay(date: Date): Puzzle {
  const all = allPuzzles();
  return all.at(Math.floor(date.getTime() / DAY) % all.length) as Puzzle;
}
