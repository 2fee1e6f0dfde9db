import { openTable } from '../../support/table.ts';
import { exported, importSheet } from '../sheet/support.ts';

export function block(
  name: string,
  { skills = 'blaster 5D, dodge 4D', points = 5, equipment = 'Heavy blaster pistol (5D)' } = {},
) {
  return `${name}. All stats are 3D except: ${skills}.
Force Points: 1
Character Points: ${points}
Equipment: ${equipment}`;
}

export const TESSA = block('Tessa', {
  skills: 'blaster 5D, blaster: heavy blaster pistol 6D, dodge 4D, dejarik 4D, gambling 4D+1',
  equipment: 'Heavy blaster pistol (5D), blast vest (+1D physical, +1 energy)',
});

/** Lando is the GM, Han plays Tessa and Leia plays Rook. Luke has no character. */
export async function openEvening(options?: Parameters<typeof openTable>[0]) {
  const table = await openTable(options);
  await table.lando.command('gm take');
  await importSheet(table.han, TESSA);
  await importSheet(table.leia, block('Rook'));
  return table;
}

export async function pointsOf(person, character?: string) {
  return (await exported(person, character)).points;
}

export async function healthOf(person, character?: string) {
  return (await exported(person, character)).health;
}
