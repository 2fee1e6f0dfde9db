export interface Monster {
  readonly name: string;
  readonly hp: number;
  readonly attack: number;
  readonly range: number;
  readonly movement: number;
  /** One of the eight pieces of the first sets. */
  readonly traditional: boolean;
}

function monster(name: string, [hp, attack, range, movement]: Stats, traditional: boolean): Monster {
  return { name, hp, attack, range, movement, traditional };
}

type Stats = [hp: number, attack: number, range: number, movement: number];

export const MONSTERS = {
  ghhhk: monster('Ghhhk', [4, 2, 1, 2], true),
  grimtaash: monster('Grimtaash', [4, 2, 3, 1], true),
  houjix: monster('Houjix', [8, 4, 1, 4], true),
  klorslug: monster("K'lor'slug", [4, 3, 5, 1], true),
  strider: monster('Strider', [8, 4, 1, 2], true),
  savrip: monster('Savrip', [9, 8, 1, 1], true),
  monnok: monster('Monnok', [6, 6, 2, 1], true),
  ngok: monster("Ng'ok", [6, 4, 1, 2], true),
  bulbous: monster('Bulbous', [8, 6, 1, 1], false),
  scrimp: monster('Scrimp', [4, 4, 5, 2], false),
  karkath: monster('Karkath', [6, 9, 1, 1], false),
} as const;

export type MonsterId = keyof typeof MONSTERS;

export const MONSTER_IDS = Object.keys(MONSTERS) as readonly MonsterId[];

export function isMonsterId(text: string): text is MonsterId {
  return Object.hasOwn(MONSTERS, text);
}

/** The numbers in the monsters' abilities. */
export const STUN_TURNS = 2;
export const STRIDER_REGENERATION = 2;
export const BULBOUS_SHIELD = 2;
export const BULBOUS_SHIELDED_ATTACK = 3;
export const KLORSLUG_HITS = 3;
