// Draws the README's picture. Run with `npx tsx scripts/draw-match-picture.ts` after changing how boards look.
import { writeFileSync } from 'node:fs';
import { parseAction, parsePosition } from '../src/engine/board/notation.ts';
import { after } from '../src/engine/board/rules.ts';
import { drawBoard } from '../src/render/board/board.ts';
import { packagePath } from '../src/runtime/paths.ts';

const before = parsePosition(
  'houjix@i10:8,savrip@i5:9,klorslug@o1:4,bulbous@o3:8,strider@o5:8:stun1 ngok@i7:6,grimtaash@o8:4,monnok@o10:2:bitten,scrimp@o12:4,karkath@o7:6 blue 2',
);
const action = parseAction('i7-c!i5,i10');
if (!before.ok || !action.ok) throw new Error('The position or the action is miswritten.');

const last = { before: before.value, action: action.value };
const picture = await drawBoard({ position: after(last.before, last.action), last, caption: 'Turn 6' });
writeFileSync(packagePath('docs', 'images', 'match.jpg'), picture);
