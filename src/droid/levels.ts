export interface Level {
  readonly name: string;
  readonly description: string;
  /** How many positions it looks at in a turn. */
  readonly nodes: number;
  /** The most by which it misjudges an action, in the search's points: a monster is worth about 400. */
  readonly noise: number;
  /** On how many turns in a hundred it takes what it can get, without a thought for the reply. */
  readonly carelessness: number;
}

export const LEVEL_NUMBERS = [1, 2, 3, 4, 5] as const;

export type LevelNumber = (typeof LEVEL_NUMBERS)[number];

export const TOP_LEVEL = 5;

/** How long a turn may take when nobody else is waiting. Only the top level needs so long. */
export const THINKING_MS = 1000;

export const LEVELS: Record<LevelNumber, Level> = {
  1: { name: 'Protocol droid', description: 'Lets the Wookiee win', nodes: 1, noise: 400, carelessness: 80 },
  2: { name: 'Pit droid', description: 'Keen, and often careless', nodes: 1, noise: 150, carelessness: 20 },
  3: { name: 'Astromech', description: 'Sees a turn or two ahead', nodes: 1000, noise: 60, carelessness: 0 },
  4: { name: 'Tactical droid', description: 'Punishes most mistakes', nodes: 12_000, noise: 25, carelessness: 0 },
  5: { name: 'Holomaster', description: 'Full strength', nodes: 1e9, noise: 2, carelessness: 0 },
};
