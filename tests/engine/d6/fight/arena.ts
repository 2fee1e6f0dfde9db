import { plainCharacter } from '../../../../src/engine/d6/character.ts';
import { codeOf } from '../../../../src/engine/d6/check.ts';
import { makeCode, parseCode } from '../../../../src/engine/d6/code.ts';
import { openStrike } from '../../../../src/engine/d6/fight/attack.ts';
import { nameOf, orderOf, whoseTurn } from '../../../../src/engine/d6/fight/fighters.ts';
import { play } from '../../../../src/engine/d6/fight/play.ts';
import { NEW_FIGHT } from '../../../../src/engine/d6/fight/state.ts';
import { loaded } from '../loaded.ts';

export function weapon(name, damage, more = {}) {
  return { name, damage: parseCode(damage), addsStrength: false, kind: 'energy', ...more };
}

/** 1D in everything but these skills, with a 2D blaster. */
export function character(name, { skills = {}, points = {}, ...more }: any = {}) {
  const codes = { blaster: '3D', dodge: '3D', ...skills };
  return {
    ...plainCharacter(name, parseCode('1D')),
    skills: Object.entries(codes).map(([name, code]) => ({
      name,
      attribute: 'dexterity',
      code: parseCode(code),
      advanced: false,
    })),
    points: { character: 0, force: 0, darkSide: 0, ...points },
    weapons: [weapon('Blaster', '2D')],
    ...more,
  };
}

export function player(name, more?) {
  return { type: 'add', recruit: { character: character(name, more), playerId: name, sheetId: name }, count: 1 };
}

export function foes(name, count = 1, more?) {
  return { type: 'add', recruit: { character: character(name, more) }, count };
}

export const thrown = (made) => makeCode(codeOf(made.check));

/** A fight on first-edition dice, where each move names every face that it throws. */
export class Arena {
  fight = NEW_FIGHT;

  constructor(...additions) {
    for (const addition of additions) this.play(addition);
  }

  play(move, ...faces) {
    const chance = loaded(...faces);
    const result = play(this.fight, [move], { chance, rule: 'none' });
    if (!result.ok) throw new Error(result.reason);
    if (chance.left() > 0) throw new Error(`${chance.left()} dice were not thrown.`);
    this.fight = result.value;
    return this;
  }

  begin(...faces) {
    return this.play({ type: 'begin' }, ...faces);
  }

  attack(name, ...faces) {
    return this.play({ type: 'attack', target: this.fighter(name).id }, ...faces);
  }

  answer(type, ...faces) {
    const answer = type === 'full' ? { type: 'react', full: true } : { type, full: false };
    return this.play({ type: 'answer', answer }, ...faces);
  }

  endTurn(...faces) {
    return this.play({ type: 'end-turn', wholeGroup: true }, ...faces);
  }

  rule(name, ruling, ...faces) {
    return this.play({ type: 'rule', fighters: [this.fighter(name).id], ruling }, ...faces);
  }

  fighter(name) {
    return this.fight.fighters.find((fighter) => nameOf(fighter) === name);
  }

  get order() {
    return orderOf(this.fight).map(nameOf);
  }

  get turn() {
    return nameOf(whoseTurn(this.fight));
  }

  get strike() {
    return openStrike(this.fight) ?? this.fight.attack.strikes.at(-1);
  }

  get waitingAt() {
    return openStrike(this.fight)?.stage;
  }
}
