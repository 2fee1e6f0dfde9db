import { titleOf } from '../../engine/d6/skills.ts';
import type { Draft } from '../draft.ts';
import { bare, hasCode } from './codes.ts';
import { type Gear, readGear } from './gear.ts';

/** Reads a character's things into its draft. Those that are neither weapons nor armour go to its notes. */
export class Equipment {
  private notesAfterLast = -1;

  constructor(private readonly draft: Draft) {}

  read(thing: string, label: string): void {
    const gear = readGear(thing, label);
    if (gear) this.add(gear);
    else if (bare(thing)) this.list(bare(thing));
  }

  /** Claws and teeth are listed among special abilities: `Claws: Do STR+1D damage.` */
  readNaturalWeapon(prose: string): void {
    const [, name, damage] = /^(\p{L}[\p{L} ]{2,30}): (?:\p{L}{2,9} )?(STR ?\+[\dD+ ]{1,8}) damage/iu.exec(prose) ?? [];
    const gear = name && readGear(`${name} (${damage})`, name);
    if (gear) this.add(gear);
  }

  private add(gear: Gear): void {
    const { name } = 'weapon' in gear ? gear.weapon : gear.armour;
    const isTaken = 'weapon' in gear ? this.draft.addWeapon(gear.weapon) : this.draft.addArmour(gear.armour);
    if (!isTaken) return;
    if (gear.assumed) this.draft.corrected(gear.assumed);
    if (gear.left.length > 0) this.list(`${name} (${gear.left.join(', ')})`);
  }

  private list(thing: string): void {
    const { character } = this.draft;
    const before = character.notes.length;
    if (before === this.notesAfterLast) this.draft.note(thing, ', ');
    else this.draft.note(`Equipment: ${thing}`);
    if (character.notes.length === before) return;
    this.notesAfterLast = character.notes.length;
    if (hasCode(thing)) this.draft.corrected(`Kept “${titleOf(thing)}” as a note, which changes no roll.`);
  }
}
