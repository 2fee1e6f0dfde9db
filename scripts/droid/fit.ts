// Logistic regression of the evaluation's weights, by AdaGrad.
import { leadKept } from '../../src/droid/search/evaluate.ts';
import { FEATURE_COUNT, healthFeature, tallyFeatures } from '../../src/droid/search/features.ts';
import { expectation } from '../../src/droid/search/score.ts';
import { MONSTER_IDS, MONSTERS } from '../../src/engine/board/monsters.ts';
import { seededChance } from '../../src/engine/chance.ts';

export interface Sample {
  readonly board: number[];
  /** The share of the point that the side to act should expect. */
  readonly label: number;
}

const PASSES = 8;
const STEP = 12;

/** Where tuning starts: a piece and its HP, and nothing else. */
export function plainWeights(): number[] {
  const weights = new Array<number>(FEATURE_COUNT).fill(0);
  for (const [monster, id] of MONSTER_IDS.entries()) {
    for (let hp = 1; hp <= MONSTERS[id].hp; hp++) weights[healthFeature(monster, hp)] = 25 * (10 + hp);
  }
  return weights;
}

export function fitWeights(samples: Sample[], start: number[]): number[] {
  const weights = Float64Array.from(start);
  // Starting above zero keeps a rare feature from leaping at its first sample.
  const squaredErrors = new Float64Array(FEATURE_COUNT).fill(1);
  const chance = seededChance('fit');
  for (let step = 0; step < PASSES * samples.length; step++) {
    const sample = samples[chance(samples.length)] as Sample;
    const board = Int32Array.from(sample.board);
    let sum = 0;
    tallyFeatures(board, {
      add(feature, sign) {
        sum += sign * (weights[feature] as number);
      },
    });
    const error = sample.label - expectation((sum * leadKept(board)) / 64);
    tallyFeatures(board, {
      add(feature, sign) {
        const squared = (squaredErrors[feature] as number) + error * error;
        squaredErrors[feature] = squared;
        weights[feature] = (weights[feature] as number) + (STEP * sign * error) / Math.sqrt(squared);
      },
    });
  }
  return [...weights].map(Math.round);
}
