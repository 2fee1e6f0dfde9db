import { openEvening } from '../roll/support.ts';

export const TROOPER = `Stormtrooper. All stats are 2D except: blaster 4D, dodge 4D, brawling 3D.
Blaster rifle (5D), stormtrooper armor (+2D physical, +1D energy, −1D Dexterity).`;

/** Tessa (Han), then Rook (Leia), then two thugs who have 2D in everything. It is Tessa's turn. */
export async function openFight(options?: Parameters<typeof openEvening>[0]) {
  const table = await openEvening(options);
  const { han, leia, lando, channel, dice } = table;
  const card = () => channel.messages.findLast(({ buttons }) => buttons.includes('GM'));
  await lando.command('fight start');
  await han.click(card(), 'Join');
  await leia.click(card(), 'Join');
  await lando.command('fight add', { who: 'Thug 2D', count: 2 });
  dice(5, 5, 5, 4, 4, 4, 2, 2);
  await lando.click(card(), 'Roll initiative');
  return {
    ...table,
    card,
    desk: () => lando.click(card(), /^GM$/),
    /** Throws `count` dice of each face in turn: `throws([5, 3], [2, 4])` is five threes, then two fours. */
    throws: (...runs: [count: number, face: number][]) =>
      dice(...runs.flatMap(([count, face]) => Array(count).fill(face))),
    async toTheThugs() {
      await han.click(card(), 'End turn');
      await leia.click(card(), 'End turn');
    },
  };
}
