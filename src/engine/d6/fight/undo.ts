import { pay, setHealth } from './fighters.ts';
import type { Attack, Fight, Fighter } from './state.ts';

export function snapshotOf({ round, turn, fighters }: Fight): Attack['before'] {
  return {
    round,
    turn,
    fighters: fighters.map(({ id, character, initiative, round, stunnedInRound, knockedOut, spent, hits }) => ({
      id,
      health: character.health,
      initiative,
      round,
      stunnedInRound,
      knockedOut,
      spent,
      hits,
    })),
  };
}

/** The attack, such that undoing it leaves the fighter's health as it is now. */
export function keepingHealth(attack: Attack, { id, character: { health } }: Fighter): Attack {
  const fighters = attack.before.fighters.map((each) => (each.id === id ? { ...each, health } : each));
  return { ...attack, before: { ...attack.before, fighters } };
}

/**
 * Winds the fight back to just before the attack. Points are paid back rather than reset, so that an award made in the
 * meantime stands. Whoever has joined or left since stays in or out.
 */
export function undoAttack(fight: Fight, { before }: Attack): void {
  for (const fighter of fight.fighters) {
    const earlier = before.fighters.find(({ id }) => id === fighter.id);
    if (!earlier) continue;
    const { health, stunnedInRound, ...progress } = earlier;
    pay(fighter, 'character', progress.spent.character - fighter.spent.character);
    pay(fighter, 'force', progress.spent.force - fighter.spent.force);
    setHealth(fighter, health);
    Object.assign(fighter, progress, { stunnedInRound });
  }
  fight.round = before.round;
  fight.turn = before.turn;
  fight.attack = undefined;
}
