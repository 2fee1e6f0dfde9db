// A piece packed into one integer. From the lowest bit:
// space (5), HP (4), shield (2), bitten (1), stun (2), cooldown (1), the space it left plus one (5).
import { MONSTER_IDS, MONSTERS, type Monster } from '../monsters.ts';

/** A monster is its place in the table of monsters, and a team is a mask of those. */
export const GHHHK = MONSTER_IDS.indexOf('ghhhk');
export const GRIMTAASH = MONSTER_IDS.indexOf('grimtaash');
export const HOUJIX = MONSTER_IDS.indexOf('houjix');
export const KLORSLUG = MONSTER_IDS.indexOf('klorslug');
export const STRIDER = MONSTER_IDS.indexOf('strider');
export const SAVRIP = MONSTER_IDS.indexOf('savrip');
export const MONNOK = MONSTER_IDS.indexOf('monnok');
export const NGOK = MONSTER_IDS.indexOf('ngok');
export const BULBOUS = MONSTER_IDS.indexOf('bulbous');
export const SCRIMP = MONSTER_IDS.indexOf('scrimp');
export const KARKATH = MONSTER_IDS.indexOf('karkath');

function column(stat: Exclude<keyof Monster, 'name' | 'traditional'>): Int32Array {
  return Int32Array.from(MONSTER_IDS, (id) => MONSTERS[id][stat]);
}

const FULL_HP = column('hp');
const ATTACK = column('attack');
const RANGE = column('range');
const MOVEMENT = column('movement');

export const fullHpOf = (monster: number): number => FULL_HP[monster] as number;
export const attackOf = (monster: number): number => ATTACK[monster] as number;
export const rangeOf = (monster: number): number => RANGE[monster] as number;
export const movementOf = (monster: number): number => MOVEMENT[monster] as number;

export const spaceOf = (piece: number): number => piece & 31;
export const hpOf = (piece: number): number => (piece >> 5) & 15;
export const shieldOf = (piece: number): number => (piece >> 9) & 3;
export const isBitten = (piece: number): boolean => (piece & (1 << 11)) !== 0;
export const stunOf = (piece: number): number => (piece >> 12) & 3;
export const isCooling = (piece: number): boolean => (piece & (1 << 14)) !== 0;
/** The space that it may not retreat to, as a mask: empty if there is none. */
export const retreatOf = (piece: number): number => (1 << (piece >> 15)) >> 1;

export const withSpace = (piece: number, space: number): number => (piece & ~31) | space;
export const withHp = (piece: number, hp: number): number => (piece & ~(15 << 5)) | (hp << 5);
export const withShield = (piece: number, shield: number): number => (piece & ~(3 << 9)) | (shield << 9);
export const withBite = (piece: number): number => piece | (1 << 11);
export const withoutBite = (piece: number): number => piece & ~(1 << 11);
export const withStun = (piece: number, turns: number): number => (piece & ~(3 << 12)) | (turns << 12);
export const withCooldown = (piece: number): number => piece | (1 << 14);
export const withLeft = (piece: number, space: number): number => (piece & 0x7fff) | ((space + 1) << 15);

/** A turn of its side clears a piece's retreat and cooldown marks, and lowers its stun. */
export function afterOwnTurn(piece: number): number {
  const cleared = piece & 0x3fff;
  return cleared & (3 << 12) ? cleared - (1 << 12) : cleared;
}
