export const ATTRIBUTES = ['dexterity', 'knowledge', 'mechanical', 'perception', 'strength', 'technical'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Where a skill is listed. The Force skills are under no attribute. */
export const SKILL_GROUPS = [...ATTRIBUTES, 'force'] as const;
export type SkillGroup = (typeof SKILL_GROUPS)[number];

/** The table setting that says which attribute Dejarik is under. */
export type DejarikAttribute = 'knowledge' | 'perception';

const VEHICLES = 'aquatic vehicle, ground vehicle, hover vehicle, submersible vehicle, repulsorlift, walker';

const SKILLS: Record<SkillGroup, readonly string[]> = {
  dexterity: names(`acrobatics, archaic guns, artillery, blaster, blaster artillery, bowcaster, bows, brawling parry,
    dodge, firearms, flamethrower, grenade, lightsaber, melee combat, melee parry, missile weapons, pick pocket,
    running, thrown weapons, vehicle blasters`),
  knowledge: names(`alien species, bureaucracy, business, cultures, dejarik, intimidation, languages, law enforcement,
    planetary systems, scholar, streetwise, survival, tactics, value, willpower`),
  mechanical: [
    ...names(`archaic starship piloting, astrogation, beast riding, capital ship gunnery, capital ship piloting,
      capital ship shields, communications, sensors, space transports, starfighter piloting, starship gunnery,
      starship shields`),
    ...names(`${VEHICLES}, jet pack, powersuit, rocket pack, swoop`).map((craft) => `${craft} operation`),
  ],
  perception: names('bargain, command, con, forgery, gambling, hide, investigation, persuasion, search, sneak'),
  strength: names('brawling, climbing/jumping, lifting, stamina, swimming'),
  technical: [
    ...names('computer programming/repair, demolitions, droid programming, first aid, medicine, security'),
    ...names(`${VEHICLES}, armor, blaster, capital ship, capital ship weapon, droid, equipment, lightsaber,
      space transports, starfighter, starship weapon`).map((thing) => `${thing} repair`),
  ],
  force: names('control, sense, alter'),
};

const ADVANCED_SKILLS: readonly string[] = ['medicine'];

const GROUP_OF_SKILL = new Map(SKILL_GROUPS.flatMap((group) => SKILLS[group].map((skill) => [skill, group] as const)));

/** Every skill of the rule book, in lower case. */
export const STANDARD_SKILLS: readonly string[] = [...GROUP_OF_SKILL.keys()];

export function isAttribute(name: string): name is Attribute {
  return ATTRIBUTES.some((attribute) => attribute === name);
}

/** Where the rule book lists a skill, if it does. */
export function groupOf(skill: string, dejarikAttribute: DejarikAttribute): SkillGroup | undefined {
  return skill === 'dejarik' ? dejarikAttribute : GROUP_OF_SKILL.get(skill);
}

/** Whether the rule book marks the skill `(A)`. */
export function isAdvanced(skill: string): boolean {
  return ADVANCED_SKILLS.includes(skill);
}

/** A specialisation is named for its skill and its field: `blaster: heavy blaster pistol`. */
export function isSpecialisation(name: string): boolean {
  return name.includes(':');
}

/** The skill that a specialisation narrows. A plain skill is its own. */
export function baseSkillOf(name: string): string {
  return name.replace(/:.*/s, '');
}

/** A name as sheets keep it: in lower case, with single spaces, and one after a specialisation's colon. */
export function skillKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ ?: ?/g, ': ')
    .replace(/ ?\/ ?/g, '/')
    .trim();
}

function names(list: string): string[] {
  return list.split(',').map((name) => name.trim());
}
