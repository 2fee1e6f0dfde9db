import { ATTRIBUTES, type DejarikAttribute, isAttribute, type SkillGroup } from '../../engine/d6/skills.ts';
import { parseHealth } from '../../engine/d6/wounds.ts';
import { Draft } from '../draft.ts';
import { readSkillName } from '../skill-names.ts';
import { BONUS, bare, CODE, hasCode, maskBrackets, splitList } from './codes.ts';
import { Equipment } from './equipment.ts';
import { readGear, splitGear, statedKind } from './gear.ts';
import { isPoints, type Section } from './labels.ts';
import type { Piece } from './pieces.ts';
import { SkillList } from './skill-list.ts';
import { isTitle, splitTitle, unquote } from './titles.ts';

const ONLY_CODE = new RegExp(`^(?:${BONUS}|${CODE})\\*?$`, 'u');
const BRACKETED_CODE = new RegExp(String.raw`^(.{1,200}?) ?[([](${BONUS}|${CODE})[)\]]$`, 'u');

/** Reads one character's pieces from top to bottom, keeping track of which part of the stat block it is in. */
export class BlockReader {
  readonly draft = new Draft();

  private readonly skills: SkillList;
  private readonly equipment = new Equipment(this.draft);
  /** The pieces that gave the attributes. Any other attribute is only words. */
  private readonly stats = new Set<Piece>();
  private mode: 'head' | 'skills' | 'gear' | 'gear-list' | 'prose' | 'loose' = 'head';
  private heading: SkillGroup | undefined;
  private attributesRead = 0;
  private skillIndent = Number.POSITIVE_INFINITY;
  private previous: Piece | undefined;

  /** Takes the attributes first, since a relative code may come before the attribute that it adds to. */
  constructor(pieces: readonly Piece[], dejarikAttribute: DejarikAttribute) {
    this.skills = new SkillList(this.draft, dejarikAttribute);
    const seen = new Set<string>();
    for (const piece of pieces) {
      const { anchor } = piece;
      if (anchor?.kind !== 'attribute' || seen.has(anchor.attribute)) continue;
      seen.add(anchor.attribute);
      this.stats.add(piece);
      this.draft.line = piece.number;
      this.draft.setAttribute(anchor.attribute, anchor.code);
      if (!anchor.attribute.startsWith(anchor.word.toLowerCase()))
        this.draft.corrected(`Read “${anchor.word}” as ${anchor.attribute}.`);
    }
    const all = pieces.find((piece) => piece.anchor?.kind === 'all-stats')?.anchor;
    if (all?.kind === 'all-stats') this.draft.setOtherAttributes(all.code);
  }

  readTitle(piece: Piece): void {
    const { name, type } = splitTitle(piece.text);
    this.draft.line = piece.number;
    this.draft.setText('name', name);
    this.draft.setText('type', type);
  }

  read(piece: Piece): void {
    this.draft.line = piece.number;
    const { anchor } = piece;
    if (anchor?.kind === 'label') this.readLabelled(anchor.section, anchor.word, piece);
    else if (anchor?.kind === 'all-stats') this.readSkills(undefined, piece);
    else if (anchor && this.stats.has(piece))
      this.readSkills(this.isHeading(piece) ? anchor.attribute : undefined, piece);
    else if (anchor && this.mode !== 'prose')
      this.draft.unread(`${piece.lead} ${piece.text}`, 'given twice; the first stands');
    else this.readPlain({ ...piece, text: `${piece.lead} ${piece.text}`.trim() });
    this.previous = piece;
  }

  /** Attributes side by side, or all six before any skill, are a list and not headings. */
  private isHeading(piece: Piece): boolean {
    const followsAttribute = this.previous?.anchor?.kind === 'attribute' && !hasCode(this.previous.text);
    const isLast = ++this.attributesRead === ATTRIBUTES.length;
    return !(followsAttribute && !piece.startsLine && !hasCode(piece.text)) && !(isLast && !this.skills.hasBegun);
  }

  private readLabelled(section: Section, word: string, piece: Piece): void {
    const { text } = piece;
    const said = `${piece.lead} ${text}`.trim();
    const group = word.toLowerCase().replace(/ skills?$/, '');
    if (section === 'skills')
      this.readSkills(
        isAttribute(group) || group === 'force'
          ? group
          : /^skills?$/i.test(word) && this.attributesRead < ATTRIBUTES.length
            ? this.heading
            : undefined,
        piece,
      );
    else if (section === 'gear') {
      this.mode = text ? 'gear' : 'gear-list';
      for (const thing of splitGear(text)) this.equipment.read(thing, word);
    } else if (section === 'prose') {
      this.mode = 'prose';
      this.draft.note(said);
      this.equipment.readNaturalWeapon(text);
    } else if (section === 'name' && !this.draft.character.name) this.draft.setText('name', unquote(bare(text)));
    else {
      // The value ends with its sentence, and a mook's equipment follows with no label.
      const end = maskBrackets(text).search(
        isPoints(section) ? /[.,;](?: |$)/ : /(?<!\b\p{Lu}\p{Ll}{0,3})\.(?: |$)|;|, (?=[^,]*\u27e6)/u,
      );
      const value = end < 0 ? text : text.slice(0, end);
      this.readValue(section, value.replace(/[,;/ ]{1,3}$/, ''), piece.lead);
      if (this.mode !== 'head') this.mode = 'loose';
      if (end >= 0) this.readEntries(text.slice(end + 1), false);
    }
  }

  private readValue(section: Section, value: string, lead: string): void {
    const said = `${lead} ${value}`.trim();
    const health = section === 'health' ? parseHealth(value) : undefined;
    if (isPoints(section)) {
      const count = /^(?:none|nil|[-–—])?$/i.test(value) ? '0' : /^\d+(?= ?\(|$)/.exec(value)?.[0];
      this.draft.setPoints(section, Number(count), said);
      if (count && value.includes('(')) this.draft.unread(value.slice(count.length), `after ${lead} ${count}`);
    } else if (health) this.draft.character.health = health;
    else if (section === 'type' && !this.draft.character.type) this.draft.setText('type', value);
    else if (section === 'fact' || section === 'type') this.draft.note(said);
    else this.draft.unread(said);
  }

  private readSkills(heading: SkillGroup | undefined, piece: Piece): void {
    this.mode = 'skills';
    this.heading = heading;
    this.skillIndent = hasCode(piece.text) && piece.anchor?.kind === 'label' ? piece.indent : Number.POSITIVE_INFINITY;
    const aside = /^\*?(?: ?\([^()]*\d[^()]*\))?/.exec(piece.text)?.[0] ?? '';
    if (aside.length > 1) this.draft.unread(aside, `after ${piece.lead}`);
    if (aside.startsWith('*')) this.skills.starred.push(piece.lead);
    this.readEntries(piece.text.slice(aside.length).replace(/^:/, ''), false);
  }

  private readPlain(piece: Piece): void {
    const { text, marker, indent } = piece;
    const isWrapped = /[,;]$/.test(this.previous?.text ?? '');
    if (!text) {
      if (this.mode === 'gear' || (this.mode === 'gear-list' && !this.previous?.anchor)) this.mode = 'loose';
    } else if (
      marker === 'star' &&
      this.skills.starred.length > 0 &&
      /[.!]$| \p{Ll}.* \p{Ll}/u.test(text) &&
      !this.skills.knows(text)
    ) {
      this.draft.note(`${this.skills.starred.splice(0).join(', ')}: ${text}`);
      this.draft.corrected(`Kept the footnote “${text}” as a note, which changes no roll.`);
    } else if (this.mode === 'prose') {
      this.draft.note(text, /^\p{Ll}/u.test(text) || !piece.startsLine ? ' ' : '\n');
      this.equipment.readNaturalWeapon(text);
    } else if (this.mode === 'gear-list' || (this.mode === 'gear' && (isWrapped || marker || hasCode(text)))) {
      for (const thing of splitGear(text)) this.equipment.read(thing, 'Equipment');
    } else if (this.mode === 'head' && !this.draft.character.type && !this.previous && isTitle(piece)) {
      this.draft.setText('type', text);
    } else if (!hasCode(text)) this.draft.unread(text);
    else {
      const isNested = indent > this.skillIndent && !isWrapped;
      if (!isNested) this.skillIndent = indent;
      this.readEntries(text, isNested);
    }
  }

  /** Reads a list of skills, which may turn into a list of equipment with no label to say so. */
  private readEntries(text: string, isNested: boolean): void {
    const entries = splitList(text);
    for (let at = 0; at < entries.length; at++) {
      const hasOwnCell = !hasCode(entries[at] ?? '') && ONLY_CODE.test(entries[at + 1] ?? '');
      const entry = hasOwnCell ? `${entries[at]} ${entries[++at]}` : (entries[at] ?? '');
      const [, name = '', code] = BRACKETED_CODE.exec(entry) ?? [];
      const isSkill = code && this.isBracketedSkill(name);
      if (!isSkill && this.isGear(entry)) {
        this.mode = 'gear';
        for (const thing of splitGear([entry, ...entries.slice(at + 1)].join(', ')))
          this.equipment.read(thing, 'Equipment');
        return;
      }
      const heading = this.mode === 'skills' ? this.heading : undefined;
      this.skills.read(isSkill ? `${name} ${code}` : entry, { heading, isNested });
    }
  }

  /** `Blaster (4D)` is a skill under Dexterity, and a weapon anywhere else. */
  private isBracketedSkill(name: string): boolean {
    const skill = readSkillName(name.replace(/:.*/, ''));
    if (!skill || hasCode(name)) return false;
    const isWeaponToo = statedKind(name) !== undefined && !name.includes(':') && !skill.includes(' ');
    return !isWeaponToo || (this.mode === 'skills' && this.heading === 'dexterity' && !this.draft.skill(skill));
  }

  private isGear(entry: string): boolean {
    const gear = readGear(entry, '');
    if (!gear || !('weapon' in gear ? gear.weapon : gear.armour).name) return false;
    const figuresAreBracketed = !hasCode(maskBrackets(entry));
    const isTold = /\b(?:damage|dmg|physical|energy)\b(?:$|[:,]| \d)|STR ?\+/i.test(entry);
    return (
      figuresAreBracketed ||
      isTold ||
      (this.mode === 'loose' && !this.skills.knows(entry) && statedKind(entry) !== undefined)
    );
  }
}
