import Fuse from 'fuse.js';
import { Refusal } from '../../src/discord/answer.ts';
import type { Suggestion } from '../../src/discord/options.ts';
import { listed, quoted } from '../../src/discord/text.ts';

function closest(skills: readonly string[], typed: string): string[] {
  const wanted = typed.trim().slice(0, 32);
  const exact = skills.filter((skill) => wanted === '' || skill.toLowerCase() === wanted.toLowerCase());
  const near = new Fuse(skills, { threshold: 0.3, ignoreLocation: true }).search(wanted).map(({ item }) => item);
  return [...new Set([...exact, ...near])];
}

export function suggestSkills(skills: readonly string[], typed: string): Suggestion[] {
  return closest(skills, typed).map((skill) => ({ name: skill, value: skill }));
}

/** Forgives case, a part of the name and a slip of the thumb. */
export function matchSkill(skills: readonly string[], typed: string): string {
  const [skill] = closest(skills, typed);
  if (skill) return skill;
  throw new Refusal(`${quoted(typed)} is not a skill that you can use. Pick ${listed(skills, 'or')}.`);
}
