import type { Hit } from '../hit.ts';
import type { Wound } from '../wounds.ts';
import { changeRound, setHealth } from './fighters.ts';
import type { Fight, Fighter } from './state.ts';
import { keepingHealth } from './undo.ts';

/** What a hit does to a fighter's part in the fight, beyond its health. */
export function suffer(fight: Fight, fighter: Fighter, hit: Hit): void {
  if (hit === 'knocked out') fighter.knockedOut = true;
  else if (hit === 'stunned') fighter.stunnedInRound = fight.round;
  else if (hit !== 'unhurt') changeRound(fighter, { halted: fighter.round.halted ?? 'wounded' });
}

/** Takes back what `suffer` did. A stun goes with the health that held it. */
export function recover(fighter: Fighter, hit: Hit): void {
  if (hit === 'knocked out') fighter.knockedOut = false;
  else if (hit !== 'unhurt' && hit !== 'stunned' && fighter.round.halted === 'wounded') {
    changeRound(fighter, { halted: undefined });
  }
}

/** The GM's word on a fighter's wounds, which outlasts an undo. `healthy` also clears a stun. */
export function setWound(fight: Fight, fighter: Fighter, wound: Wound): void {
  setHealth(fighter, { wound, stunned: wound !== 'healthy' && fighter.character.health.stunned });
  fight.attack = fight.attack && keepingHealth(fight.attack, fighter);
}
