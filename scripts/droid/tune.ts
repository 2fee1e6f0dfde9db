// Tunes the evaluation by self-play, and writes assets/droid/weights.json.
// Usage: npx tsx scripts/droid/tune.ts [GAMES…], with the number of games for each round.
import { writeFileSync } from 'node:fs';
import { assetPath } from '../../src/droid/assets.ts';
import { chooseMove } from '../../src/droid/player.ts';
import { gainOf, REMOVAL } from '../../src/droid/search/blows.ts';
import { expectation } from '../../src/droid/search/score.ts';
import { Search } from '../../src/droid/search/search.ts';
import { seededChance } from '../../src/engine/chance.ts';
import { fitWeights, plainWeights, type Sample } from './fit.ts';
import { resumable } from './resumable.ts';
import { closeDeal, playGame } from './self-play.ts';

const ROUNDS = [2000, 5000, 20_000];
const STYLE = { nodes: 1500, noise: 40, carelessness: 3 };
const DEAL_MARGIN = 300;
/** How far a position's label follows what came later in its game, and not its own search. */
const HINDSIGHT = 0.6;

function sampleGame(search: Search, seed: string): Sample[] {
  const chance = seededChance(seed);
  const start = closeDeal(search, chance, { size: chance(3) === 0 ? 5 : 4, traditional: false }, DEAL_MARGIN);
  const turns: { score: number; isQuiet: boolean }[] = [];
  const game = playGame(start, (board) => {
    const { move, score } = chooseMove(search, board, STYLE, chance);
    turns.push({ score, isQuiet: gainOf(board, move) < REMOVAL });
    return move;
  });
  const samples: Sample[] = [];
  let label = game.score === 0.5 ? 0.5 : 0;
  for (const [index, { score, isQuiet }] of [...turns.entries()].reverse()) {
    label = HINDSIGHT * (1 - label) + (1 - HINDSIGHT) * expectation(score);
    // The search settles exchanges itself, and asks the evaluation only about what is left.
    if (isQuiet) samples.push({ board: [...(game.boards[index] ?? [])], label });
  }
  return samples;
}

const rounds = process.argv.length > 2 ? process.argv.slice(2).map(Number) : ROUNDS;
let weights = plainWeights();
let previous: Sample[] = [];
for (const [round, games] of rounds.entries()) {
  const search = new Search(weights);
  const play = resumable(`tune-${round}`, (game) => sampleGame(search, `tune ${round} ${game}`));
  const samples = Array.from({ length: games }, (_, game) => play(game)).flat();
  weights = fitWeights([...previous, ...samples], weights);
  previous = samples;
  writeFileSync(assetPath('weights.json'), `${JSON.stringify(weights)}\n`);
  console.log(`Round ${round + 1}: ${games} games, ${samples.length} positions`);
}
