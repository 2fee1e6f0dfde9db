import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { parsePosition } from '../engine/board/notation.ts';
import type { Position } from '../engine/board/position.ts';
import { HostError } from '../runtime/host-error.ts';

/** Adds a command whose first argument is a position. */
export function positionCommand(program: Command, name: string): Command {
  // A position in which gold has no piece begins with a dash, and is no option.
  return program
    .command(name)
    .argument('<position>', 'a position in quotes, or - to read one from each line of standard input')
    .allowUnknownOption();
}

export function readPosition(text: string): Position {
  const position = parsePosition(text);
  if (!position.ok) throw new HostError(position.reason);
  return position.value;
}

/** Prints the answer for the argument or, if that is `-`, for each line of standard input as it comes. */
export function answerEach(argument: string, answer: (text: string) => string | number): Promise<void> {
  return forEachInput(argument, (text) => print(answer(text)));
}

/** Hands over the argument or, if that is `-`, each line of standard input that is not blank. */
export async function forEachInput(argument: string, use: (text: string) => void | Promise<void>): Promise<void> {
  if (argument !== '-') return use(argument);
  let lineNumber = 0;
  try {
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
      lineNumber++;
      if (line.trim()) await use(line);
    }
  } catch (error) {
    process.stdin.destroy();
    throw error instanceof HostError ? new HostError(`Line ${lineNumber}: ${error.message}`) : error;
  }
}

export function print(line: string | number): void {
  process.stdout.write(`${line}\n`);
}

export function readWholeNumber(name: string, text: string, least: number, most: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new HostError(`${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(text)}.`);
}
