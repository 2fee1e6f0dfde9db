import type { Armour, DamageKind, Weapon } from '../../engine/d6/character.ts';
import { type Code, NO_DICE } from '../../engine/d6/code.ts';
import { parseDifficulty } from '../../engine/d6/difficulty.ts';
import { skillKey } from '../../engine/d6/skills.ts';
import { readSkillName } from '../skill-names.ts';
import { BONUS, bare, CODE, codeOf, splitList } from './codes.ts';

/** One thing from an equipment list. What is `left` has no place on a weapon or armour, such as a range. */
type Read<Thing> = Thing & { left: string[]; assumed?: string };

export type Gear = Read<{ weapon: Weapon }> | Read<{ armour: Armour }>;

const STRENGTH = String.raw`\b(?:str|strength)\b`;
const DAMAGE = new RegExp(
  String.raw`^(?:(?:do|does|damage|dmg|dam|stun)\b[.: ]{0,3}){0,2}(?:(?<strength>${STRENGTH}) ?(?<bonus>${BONUS})?|(?<code>${CODE}))(?<rest>.*)$`,
  'iu',
);
const DETAIL = String.raw`(?:${BONUS}|-\d ?D|-\d(?= )|${CODE}|${STRENGTH} ?\+|\b(?:damage|dmg|ranges?|ammo|difficulty|max|maximum|physical|energy|dex|dexterity)\b(?=:| [-+\d]))`;
const FIRST_DETAIL = new RegExp(String.raw`[([]|(?<![\p{L}\d])${DETAIL}`, 'iu');
const ONLY_DETAIL = new RegExp(String.raw`^(?:${DETAIL}|\d{1,4}(?:-\d{1,4})?/\d)`, 'iu');
const FIGURES = new RegExp(`${BONUS}|-? ?(?:${CODE})|-\\d{1,9}`, 'gu');

const ARMOUR_NAME = /armou?r|vest|helm|jacket|suit\b|shield|plat(?:e|ing)|padd|flak|\bmail|hide\b/i;
const ARMOUR_FIGURES = { physical: /\bphys/i, energy: /\b(?:energy|en\b|blasters?\b)/i, dexterityPenalty: /\bdex/i };

const KINDS: readonly [RegExp, DamageKind][] = [
  [/\bphysical\b/i, 'physical'],
  [/\benergy\b|blaster|laser|light ?sab|\bion\b|stun|disrupt|plasma|flame|thermal|bowcaster|e-web/i, 'energy'],
  [
    /slug|bow\b|grenade|frag|knife|blade|sword|spear|axe?\b|club|staff|dart|missile|rocket|claw|bite|vibro/i,
    'physical',
  ],
  [/pistol|rifle|carbine|hold-?out|cannon/i, 'energy'],
];

/** The kind of damage that a weapon's name or description tells. */
export function statedKind(text: string): DamageKind | undefined {
  return KINDS.find(([pattern]) => pattern.test(text))?.[1];
}

/** Splits an equipment list into things, keeping together `Blast vest: +1D physical, +1 energy`. */
export function splitGear(text: string): string[] {
  const things: string[] = [];
  for (const entry of splitList(text))
    things.push(things.length > 0 && ONLY_DETAIL.test(entry) ? `${things.pop()}, ${entry}` : entry);
  return things.flatMap((thing) => thing.split(/(?<=\)) and /));
}

/** Reads `vibroblade (STR+1D, moderate)` or `Blast vest: +1D physical`. `unnamed` names one that gives only figures. */
export function readGear(thing: string, unnamed: string): Gear | undefined {
  const start = thing.search(FIRST_DETAIL);
  if (start < 0) return undefined;
  const name = bare(thing.slice(0, start)).replace(/^(?:and )?(?:an? )?/, '') || unnamed;
  const details = splitDetails(thing.slice(start));
  return (isArmour(name, details) ? readArmour(name, details) : undefined) ?? readWeapon(name, details);
}

export function splitDetails(text: string): string[] {
  return text
    .replace(/[−–](?=\d)/g, '-')
    .split(/[,;()[\]]|\. /)
    .map((detail) => detail.trim().replace(/\.$/, ''))
    .filter(Boolean);
}

function isArmour(name: string, details: readonly string[]): boolean {
  const protects = details.some((detail) => /\b(?:phys|energy\b)/i.test(detail) && /(?:^|\p{L}{2}:? )\+/u.test(detail));
  return ARMOUR_NAME.test(name) || (protects && !details.some((detail) => DAMAGE.test(detail)));
}

export function readArmour(name: string, details: readonly string[]): Read<{ armour: Armour }> | undefined {
  const found: Partial<Record<keyof typeof ARMOUR_FIGURES, Code>> = {};
  let assumed: string | undefined;
  const left = details.filter((detail) => {
    const figures = detail.match(FIGURES) ?? [];
    const named = (['physical', 'energy', 'dexterityPenalty'] as const)
      .filter((figure) => ARMOUR_FIGURES[figure].test(detail))
      .sort((a, b) => detail.search(ARMOUR_FIGURES[a]) - detail.search(ARMOUR_FIGURES[b]));
    const isGeneral =
      named.length === 0 &&
      /^(?:[\W\d]|d|to|vs|all|both|str|strength|against|resist|damage|armou?r){0,40}$/i.test(detail);
    const targets = isGeneral ? (['physical', 'energy'] as const) : named;
    let taken = 0;
    for (const [index, target] of targets.entries()) {
      const figure = figures[Math.min(index, figures.length - 1)]?.trim();
      if (!figure || found[target] || figure.startsWith(target === 'dexterityPenalty' ? '+' : '-')) continue;
      found[target] = sizeOf(codeOf(figure));
      taken++;
    }
    if (isGeneral && taken > 0) assumed = `Read “${detail}” on ${name} as against physical and energy damage.`;
    return taken === 0 || figures.length > taken;
  });
  if (!found.physical && !found.energy) return undefined;
  const carried = left.filter((detail) => /^(?:not worn|unworn|carried|stowed)$/i.test(detail));
  const armour = {
    name,
    physical: NO_DICE,
    energy: NO_DICE,
    dexterityPenalty: NO_DICE,
    ...found,
    worn: carried.length === 0,
  };
  return { armour, left: left.filter((detail) => !carried.includes(detail)), assumed };
}

export function readWeapon(name: string, details: readonly string[]): Read<{ weapon: Weapon }> | undefined {
  const found = details.map((detail) => DAMAGE.exec(detail)?.groups);
  const at = found.findIndex(
    (groups) => groups && /^(?:$|\/| ?(?:damage|dmg|stun|energy|physical|max|range|-|\d))/i.test(groups.rest ?? ''),
  );
  const { strength, bonus, code, rest = '' } = found[at] ?? {};
  if (at < 0) return undefined;

  const stated = statedKind(
    details.filter((detail, index) => index === at || /^(?:energy|physical)$/i.test(detail)).join(' '),
  );
  const kind = stated ?? statedKind(name) ?? (strength ? 'physical' : undefined);
  const figure = bonus ?? code;
  const weapon: Weapon = {
    name,
    damage: figure ? codeOf(figure) : NO_DICE,
    addsStrength: Boolean(strength),
    kind: kind ?? 'energy',
  };
  const left = details.filter((detail, index) => {
    if (index === at) return /stun/i.test(detail) || !/^(?: ?(?:damage|dmg|energy|physical))*$/i.test(rest);
    const difficulty = readDifficulty(detail);
    const skill = /^skill:? (.{1,80})$/i.exec(detail)?.[1] ?? (/\d/.test(detail) ? undefined : readSkillName(detail));
    if (difficulty) weapon.difficulty = difficulty;
    else if (skill) weapon.skill = readSkillName(skill) ?? skillKey(skill);
    return !difficulty && !skill && !/^(?:energy|physical)$/i.test(detail);
  });
  return { weapon, left, assumed: kind ? undefined : `Assumed that ${name} does energy damage.` };
}

/** Reads `moderate`, `Difficulty: Easy` or `difficulty 12`. A bare number could be anything. */
export function readDifficulty(text: string): number | undefined {
  const value = text.replace(/^diff(?:iculty|\.)?\b:? ?| difficulty$| to (?:use|hit)$/i, '');
  if (/^\d+$/.test(text)) return undefined;
  const difficulty = parseDifficulty(value);
  return difficulty && difficulty > 0 && difficulty < 1000 ? difficulty : undefined;
}

function sizeOf({ dice, pips }: Code): Code {
  return { dice: Math.abs(dice), pips: Math.abs(pips) };
}
