// Copies the few outlines that the board draws out of the 6 MB icon set, so that the bot never loads it.
// Run with `npx tsx scripts/copy-figures.ts` after changing a choice below.
import { writeFileSync } from 'node:fs';
import { icons } from '@iconify-json/game-icons';
import type { FigureName } from '../src/render/board/figures.ts';
import { packagePath } from '../src/runtime/paths.ts';

const CHOICES: Record<FigureName, string> = {
  ghhhk: 'gecko',
  grimtaash: 'mammoth',
  houjix: 'toad-teeth',
  klorslug: 'leeching-worm',
  strider: 'brute',
  savrip: 'troglodyte',
  monnok: 'bully-minion',
  ngok: 'werewolf',
  bulbous: 'brain-tentacle',
  scrimp: 'shrimp',
  karkath: 'triceratops-head',
  bite: 'fangs',
  stun: 'power-lightning',
  cooldown: 'sands-of-time',
  shield: 'shield',
};

function outlineOf(icon: string): string {
  const outline = icons.icons[icon]?.body.match(/ d="([^"]+)"/)?.[1];
  if (!outline) throw new Error(`The icon set has no outline called ${icon}.`);
  return outline;
}

const figures = Object.entries(CHOICES).map(([name, icon]) => [name, { icon, outline: outlineOf(icon) }]);
writeFileSync(packagePath('assets', 'figures.json'), `${JSON.stringify(Object.fromEntries(figures), null, 2)}\n`);
