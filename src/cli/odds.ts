import { type Command, Option } from 'commander';
import { type Code, makeCode, parseCode } from '../engine/d6/code.ts';
import { contestOdds } from '../engine/d6/contest-odds.ts';
import { BANDS, HIGHEST_DIFFICULTY, parseDifficulty } from '../engine/d6/difficulty.ts';
import { bandChances, chanceOfSuccess, MOST_ODDS_DICE, opposedOdds } from '../engine/d6/odds.ts';
import { formatChance } from '../engine/d6/odds-text.ts';
import { WILD_RULES, type WildRule } from '../engine/d6/roll.ts';
import { HostError } from '../runtime/host-error.ts';

interface OddsOptions {
  difficulty?: string;
  against?: string;
  contest?: string;
  wild: WildRule;
  json?: boolean;
}

interface Report {
  json: object;
  lines: string[];
}

export function addOddsCommands(program: Command): void {
  program
    .command('odds')
    .description('print the exact chances of a roll, an opposed roll or a dejarik contest')
    .argument('<code>', 'a dice code, such as 4D+2')
    .addOption(new Option('--difficulty <n>', 'a number or a band; without one, every band').conflicts('contest'))
    .addOption(new Option('--against <code>', 'the other side of an opposed roll').conflicts(['difficulty', 'contest']))
    .option('--contest <code>', 'the other side of a dejarik contest')
    .addOption(new Option('--wild <rule>', 'no Wild Die, or what its 1 does').choices(WILD_RULES).default('subtract'))
    .option('--json', 'print JSON')
    .action((code: string, options: OddsOptions): void => {
      const { json, lines } = reportOn(readCode(code), options);
      console.log(options.json ? JSON.stringify(json) : lines.join('\n'));
    });
}

function reportOn(code: Code, { difficulty, against, contest, wild }: OddsOptions): Report {
  if (contest !== undefined) return contestReport(code, readCode(contest), wild);
  if (against !== undefined) return opposedReport(code, readCode(against), wild);
  if (difficulty !== undefined) return rollReport(code, readDifficulty(difficulty), wild);
  const bands = bandChances(code, wild);
  return {
    json: bands.map((band) => rollReport(code, band.number, wild).json),
    lines: bands.map((band) => `${band.name} (${band.number}): ${formatChance(band.chance)}`),
  };
}

function rollReport(code: Code, difficulty: number, wild: WildRule): Report {
  const chance = chanceOfSuccess(code, difficulty, wild);
  return {
    json: { code: makeCode(code), difficulty, wild, chance },
    lines: [`${makeCode(code)} reaches ${difficulty}: ${formatChance(chance)}`],
  };
}

function opposedReport(a: Code, b: Code, wild: WildRule): Report {
  const odds = opposedOdds(a, b, wild);
  return {
    json: { a: makeCode(a), b: makeCode(b), wild, ...odds },
    lines: [winLine(a, odds.aWins), winLine(b, odds.bWins), `Tie: ${formatChance(odds.tie)}`],
  };
}

function contestReport(a: Code, b: Code, wild: WildRule): Report {
  const odds = contestOdds(a, b, wild);
  return {
    json: { a: makeCode(a), b: makeCode(b), wild, ...odds },
    lines: [
      winLine(a, odds.aWins),
      winLine(b, odds.bWins),
      `Stalemate: ${formatChance(odds.stalemate)}`,
      `Turns, on average: ${odds.meanTurns.toFixed(1)}`,
    ],
  };
}

function winLine(code: Code, chance: number): string {
  return `${makeCode(code)} wins: ${formatChance(chance)}`;
}

function readCode(text: string): Code {
  const code = parseCode(text);
  if (!code) throw new HostError(`${JSON.stringify(text)} is not a dice code: write one like 4D+2.`);
  if (code.dice < 1 || code.dice > MOST_ODDS_DICE) {
    throw new HostError(`Odds are for 1 to ${MOST_ODDS_DICE} dice a side, and ${makeCode(code)} has ${code.dice}.`);
  }
  return code;
}

function readDifficulty(text: string): number {
  const difficulty = parseDifficulty(text);
  if (difficulty !== undefined) return difficulty;
  const bands = BANDS.map((band) => band.name).join(', ');
  throw new HostError(
    `${JSON.stringify(text)} is not a difficulty: give a number from 1 to ${HIGHEST_DIFFICULTY}, or one of ${bands}.`,
  );
}
