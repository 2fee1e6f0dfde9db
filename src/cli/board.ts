import { randomUUID } from 'node:crypto';
import type { Command } from 'commander';
import { vettedDeals } from '../droid/deals.ts';
import { ILLEGAL_REASONS } from '../engine/board/illegal.ts';
import { makeAction, makePosition, parseAction } from '../engine/board/notation.ts';
import { perft } from '../engine/board/perft.ts';
import type { Position } from '../engine/board/position.ts';
import { legalActions, play } from '../engine/board/rules.ts';
import type { TeamSize } from '../engine/board/setup.ts';
import { seededChance, shuffled } from '../engine/chance.ts';
import { HostError } from '../runtime/host-error.ts';
import { answerEach, positionCommand, print, readPosition, readWholeNumber } from './positions.ts';

const DEEPEST_PERFT = 20;
const MOST_DEALS = 100_000;
const WORDS_IN_POSITION = 4;

export function addBoardCommands(program: Command): void {
  positionCommand(program, 'actions')
    .description('list the legal actions')
    .action((position: string) =>
      answerEach(position, (text) => legalActions(readPosition(text)).map(makeAction).sort().join(' ')),
    );

  positionCommand(program, 'play')
    .argument('[actions...]', 'the actions in order; with -, they follow the position on its line')
    .description('print the position after some actions')
    .action((position: string, actions: string[]) => answerEach(position, (text) => playLine(text, actions)));

  positionCommand(program, 'perft')
    .argument('<depth>', 'the length of the sequences')
    .description('count the sequences of legal actions')
    .action((position: string, depthText: string) => {
      const depth = readWholeNumber('The depth', depthText, 0, DEEPEST_PERFT);
      return answerEach(position, (text) => perft(readPosition(text), depth));
    });

  program
    .command('deal')
    .description('print quick-deal start positions')
    .option('--count <n>', 'how many', '1')
    .option('--seed <n>', 'the same seed gives the same deals')
    .option('--size <n>', 'monsters a side, 4 or 5', '4')
    .action(printDeals);
}

function playLine(line: string, moreActions: string[]): string {
  const words = line.trim().split(/\s+/);
  const start = readPosition(words.slice(0, WORDS_IN_POSITION).join(' '));
  return makePosition([...words.slice(WORDS_IN_POSITION), ...moreActions].reduce(playText, start));
}

function playText(position: Position, text: string, index: number): Position {
  const action = parseAction(text);
  if (!action.ok) throw new HostError(action.reason);
  const played = play(position, action.value);
  if (played.ok) return played.value;
  throw new HostError(
    `Action ${index + 1}, ${makeAction(action.value)}, is illegal: ${ILLEGAL_REASONS[played.reason]}.`,
  );
}

function printDeals(options: { count: string; seed?: string; size: string }): void {
  const count = readWholeNumber('--count', options.count, 1, MOST_DEALS);
  const size = readWholeNumber('--size', options.size, 4, 5) as TeamSize;
  const chance = seededChance(options.seed ?? randomUUID());
  const deals = vettedDeals({ size, traditional: false });
  // Like cards from a pack, none comes again until all have been dealt.
  for (let left = count; left > 0; left -= deals.length) {
    for (const deal of shuffled(chance, deals).slice(0, left)) print(makePosition(deal));
  }
}
