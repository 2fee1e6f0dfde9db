export const CHARACTER_TYPES = {
  'Jedi Wanna Be': { dice: 3, skills: ['Lightsaber', 'Pistol', 'Muddle Way', 'Move Stuff'] },
  'Jedi Knight': { dice: 4, skills: ['Lightsaber', 'Move Stuff', 'Think Ahead', 'Mind Tricks'] },
  'Jedi Master': { dice: 5, skills: ['Lightsaber', 'Jedi Powers', 'Electric Fingers', 'Give Good Advice'] },
  Trooper: { dice: 3, skills: ['Blaster', 'Get Shot At', 'Learn Lesson', 'Advance'] },
  'Smart-Ass': { dice: 4, skills: ['Fly Really Really Good', 'Blaster', 'Smart-Ass Remark', 'Good Luck'] },
  Leader: { dice: 5, skills: ['Battlescars', 'Blaster', 'Command', 'Pilot'] },
  Wookie: { dice: 4, skills: ['Growl', 'Crossbow', 'Growl Some More', 'Be Adorable'] },
  Trustastafarian: { dice: 4, skills: ['Look Royal', 'Big Ship and Stuff', 'Diplomacy', 'Escape Capture'] },
  'Bounty Hunter': { dice: 4, skills: ['Connections', 'Set Traps', 'Blaster', 'Pilot Own Ship'] },
} as const;

export type CharacterType = keyof typeof CHARACTER_TYPES;
export const TYPE_NAMES = Object.keys(CHARACTER_TYPES) as CharacterType[];

/** What a player makes up on joining. */
export interface Concept {
  name: string;
  description: string;
  type: CharacterType;
  /** A Jedi Knight's one more skill; null for every other type. */
  extraSkill: string | null;
}

export function startingDice(type: CharacterType): number {
  return CHARACTER_TYPES[type].dice;
}

export function skillsOf({ type, extraSkill }: Pick<Concept, 'type' | 'extraSkill'>): string[] {
  return [...CHARACTER_TYPES[type].skills, ...(extraSkill === null ? [] : [extraSkill])];
}

const EVERY_SKILL = new Set<string>(TYPE_NAMES.flatMap((type) => CHARACTER_TYPES[type].skills));
const KNIGHTS_OWN: readonly string[] = CHARACTER_TYPES['Jedi Knight'].skills;

/** The skills from which a Jedi Knight picks one more. */
export const EXTRA_SKILLS = [...EVERY_SKILL].filter((skill) => !KNIGHTS_OWN.includes(skill)).sort();
