import { randomUUID } from 'node:crypto';
import type { Command } from 'commander';
import { timeLimit } from '../droid/clock.ts';
import { LEVEL_NUMBERS, type LevelNumber, THINKING_MS, TOP_LEVEL } from '../droid/levels.ts';
import { puzzleOfDay } from '../droid/puzzles.ts';
import { makeAction, makePosition } from '../engine/board/notation.ts';
import { outcome } from '../engine/board/position.ts';
import { HostError } from '../runtime/host-error.ts';
import { answerEach, positionCommand, print, readPosition, readWholeNumber } from './positions.ts';

const LONGEST_MS = 600_000;

export function addDroidCommands(program: Command): void {
  positionCommand(program, 'best')
    .description("print the droid's action")
    .option('--level <n>', `its strength, from ${LEVEL_NUMBERS[0]} to ${TOP_LEVEL}`, String(TOP_LEVEL))
    .option('--ms <n>', 'how long it may think', String(THINKING_MS))
    .action(printBest);

  program
    .command('puzzle')
    .description("print a day's puzzle as JSON")
    .option('--date <YYYY-MM-DD>', 'the day; today in UTC by default')
    .action(({ date }: { date?: string }) => {
      const { position, turns, solution } = puzzleOfDay(date === undefined ? new Date() : readDate(date));
      print(JSON.stringify({ position: makePosition(position), turns, solution: makeAction(solution) }));
    });
}

async function printBest(argument: string, options: { level: string; ms: string }): Promise<void> {
  const level = readWholeNumber('--level', options.level, LEVEL_NUMBERS[0], TOP_LEVEL) as LevelNumber;
  const ms = readWholeNumber('--ms', options.ms, 1, LONGEST_MS);
  const { tasks, warmUp } = await import('../droid/tasks.ts');
  if (level === TOP_LEVEL) warmUp();
  await answerEach(argument, (text) => {
    const position = readPosition(text);
    if (outcome(position)) throw new HostError('That game is over, so there is no action to choose.');
    return makeAction(tasks.best({ position, level, seed: randomUUID() }, timeLimit(ms)).action);
  });
}

function readDate(text: string): Date {
  const date = new Date(`${text}T00:00:00Z`);
  // Date rolls 30 February over into March, so the day is written back and compared.
  if (date.toJSON()?.slice(0, 10) === text) return date;
  throw new HostError(`--date must be a real day written as YYYY-MM-DD, not ${JSON.stringify(text)}.`);
}
