import { openTable } from '../../support/table.ts';
import { importSheet } from '../sheet/support.ts';

export const statBlock = (name: string, skills: string) => `${name}\nAll stats are 2D except: ${skills}`;

/** Lando is the GM. Chewie has Chewbacca, with dejarik 3D, and Luke has Artoo, with gambling 3D. */
export async function openLounge() {
  const table = await openTable();
  await table.lando.command('gm take');
  await importSheet(table.chewie, statBlock('Chewbacca', 'dejarik 3D'));
  await importSheet(table.luke, statBlock('Artoo', 'gambling 3D'));
  return table;
}

export const WOOKIEE_AND_DROID = { a: 'Chewbacca', b: 'Artoo' };

/** Faces for a roll of 3D. */
export const LOW = [2, 1, 1];
export const MIDDLING = [4, 3, 3];
export const HIGH = [5, 5, 5];
