import { ButtonStyle, ComponentType } from 'discord.js';
import { type Chance, pick, seededChance } from '../src/engine/chance.ts';
import type { Answer, Message } from '../tests/support/message.ts';
import type { Person } from '../tests/support/person.ts';
import type { Rig } from './rig.ts';

/** Whoever a match's card asks to act, unless it is over or the droid is thinking. */
export function moverOf(card: Message, players: Person[]): Person | undefined {
  return players.find(({ mention }) => card.content.includes(`${mention} to act`));
}

export function isOver(card: Message): boolean {
  return card.content.includes('🏁');
}

/** The first of a turn's two choices. */
export function chooseMonster(mover: Person, card: Message, chance: Chance): Promise<Answer> {
  const monsters = (card.state.components[0]?.components ?? []).flatMap((control) =>
    control.type === ComponentType.Button && control.style !== ButtonStyle.Secondary && !control.disabled
      ? (control.label ?? [])
      : [],
  );
  return mover.click(card, pick(chance, monsters));
}

/** Plays one match after another at random, by clicks. Each call plays a turn, and gives the latency of its action. */
export function turnPlayer(rig: Rig, seed: number): () => Promise<number> {
  const chance = seededChance(seed);
  const players = [rig.stage.addPerson(`Gold ${seed}`), rig.stage.addPerson(`Blue ${seed}`)] as [Person, Person];
  let card: Message | undefined;
  return async () => {
    if (!card || isOver(card)) card = await players[1].click(await players[0].command('dejarik challenge'), 'Accept');
    const mover = moverOf(card, players) as Person;
    await chooseMonster(mover, card, chance);
    return rig.latencyOf(await mover.select(card, pick(chance, card.options).value));
  };
}
