import { setTimeout as sleep } from 'node:timers/promises';
import { pick, seededChance } from '../src/engine/chance.ts';
import { range } from '../src/runtime/config.ts';
import type { Message } from '../tests/support/message.ts';
import { ms, percentile, sampled } from './figures.ts';
import { chooseMonster, isOver, moverOf, turnPlayer } from './playing.ts';
import { HOLOTABLE, type Rig, withRigs } from './rig.ts';

const MATCHES = 20;
const ROLLS = 1000;

/** Each opponent answers the moment that the droid has moved, so that it is always thinking. Gives the droid's turns. */
async function keepThinking({ stage }: Rig, seed: number, isWanted: () => boolean): Promise<number> {
  const [person, chance] = [stage.addPerson(`Player ${seed}`), seededChance(seed)];
  let card: Message | undefined;
  let turns = 0;
  while (isWanted()) {
    if (!card || isOver(card)) card = await person.command('dejarik droid', { level: 5 });
    else if (!moverOf(card, [person])) await sleep(20);
    else {
      await chooseMonster(person, card, chance);
      if (card.options.length > 0) await person.select(card, pick(chance, card.options).value);
      turns++;
    }
  }
  return turns;
}

async function keepReplaying(rig: Rig, isWanted: () => boolean): Promise<number> {
  let replays = 0;
  for (; isWanted(); replays++) {
    const { interaction } = await rig.stage.leia.command('dejarik replay');
    await interaction.until(() => interaction.followUpIds.length > 0 || interaction.callbackType === 4, 30_000);
  }
  return replays;
}

export function benchBusyDroid(): Promise<string[]> {
  return withRigs([HOLOTABLE], async (rig) => {
    const slowest = async (): Promise<number> =>
      percentile(await sampled(ROLLS, () => sleep(10).then(() => rig.roll())), 0.99);
    await sampled(120, turnPlayer(rig, 0));
    await sampled(ROLLS, () => rig.roll());
    const idle = await slowest();
    let isWanted = true;
    const load = Promise.all([
      keepReplaying(rig, () => isWanted),
      ...range(1, MATCHES).map((seed) => keepThinking(rig, seed, () => isWanted)),
    ]);
    await sleep(5000);
    const busy = await slowest();
    const megabytes = rig.residentMegabytes();
    isWanted = false;
    const [replays, ...turns] = await load;
    const most = Math.max(idle * 10, 50);
    return [
      `/roll, 99th percentile of ${ROLLS}: ${ms(idle)} idle, ${ms(busy)} busy (target: under ${ms(most)}, ${busy < most ? 'met' : 'MISSED'})`,
      `meanwhile ${MATCHES} top-level matches took ${turns.reduce((sum, count) => sum + count, 0)} turns, and ${replays} replays were drawn`,
      `resident under that load: ${megabytes.toFixed(0)} MB`,
    ];
  });
}
