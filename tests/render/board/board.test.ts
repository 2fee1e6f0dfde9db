import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { MONSTER_IDS } from '../../../src/engine/board/monsters.ts';
import { type Action, outcome } from '../../../src/engine/board/position.ts';
import { after, legalActions } from '../../../src/engine/board/rules.ts';
import { drawBoard, paintBoard, type Scene } from '../../../src/render/board/board.ts';
import { drawReplay } from '../../../src/render/board/replay.ts';
import { reachScene } from '../../../src/render/board/scenes.ts';
import { action, position, randomGame } from '../../engine/board/support.ts';

const canvas = createCanvas(800, 800);

function pixels(scene: Scene) {
  paintBoard(canvas.getContext('2d'), scene);
  return canvas.getContext('2d').getImageData(0, 0, 800, 800).data;
}

/** How many pixels differ clearly in brightness, which is all that some people can see. */
function difference(a: Uint8ClampedArray, b: Uint8ClampedArray, least = 60) {
  let count = 0;
  for (let at = 0; at < a.length; at += 4) {
    const change = 0.3 * (a[at]! - b[at]!) + 0.6 * (a[at + 1]! - b[at + 1]!) + 0.1 * (a[at + 2]! - b[at + 2]!);
    if (Math.abs(change) > least) count++;
  }
  return count;
}

const alone = (text: string): Scene => ({ position: position(text), state: 'diagram' });

test('a board is an 800 px JPEG', async () => {
  const picture = await drawBoard(alone('savrip@o2:9 ngok@o8:6 gold 0'));
  expect(picture.subarray(0, 2).toString('hex')).toBe('ffd8');
  expect(await loadImage(picture)).toMatchObject({ width: 800, height: 800 });
});

test('no two monsters look alike', () => {
  const figures = MONSTER_IDS.map((id) => pixels(alone(`${id}@c:1 - gold 0`)));
  for (const [index, figure] of figures.entries()) {
    for (const other of figures.slice(0, index)) expect(difference(figure, other)).toBeGreaterThan(800);
  }
});

test.each([
  ['the side', 'houjix@c:4 - gold 0', '- houjix@c:4 gold 0'],
  ['health', 'houjix@c:4 - gold 0', 'houjix@c:3 - gold 0'],
  ['a bite', 'savrip@c:4 - gold 0', 'savrip@c:4:bitten - gold 0'],
  ['the turns of a stun', 'savrip@c:4:stun1 - gold 0', 'savrip@c:4:stun2 - gold 0'],
  ['a cooldown', 'grimtaash@c:4 - gold 0', 'grimtaash@c:4:cooldown - gold 0'],
  ['the strength of a shield', 'bulbous@c:4:shield1 - gold 0', 'bulbous@c:4:shield2 - gold 0'],
])('%s shows without colour', (_, one, other) => {
  expect(difference(pixels(alone(one)), pixels(alone(other)))).toBeGreaterThan(40);
});

test('the last action, advice, a threat, the moves and the targets each show', () => {
  const plain = alone('savrip@i2:9 ngok@i3:6 gold 0');
  const last = { before: position('savrip@o2:9 ngok@i3:6 gold 0'), action: action('o2-i2') };
  const proposals = [{ advice: action('i2-c') }, { threat: action('i2-c') }];
  for (const extra of [...proposals, { last }, { moves: ['c'] }, { targets: ['i3'] }, { chosen: 'i2' }] as const) {
    expect(difference(pixels(plain), pixels({ ...plain, ...extra }))).toBeGreaterThan(300);
  }
});

test('a target stands out by its brightness alone', () => {
  const plain = alone('savrip@i2:9 ngok@i3:6 gold 0');
  expect(difference(pixels(plain), pixels({ ...plain, targets: ['i3'] }), 140)).toBeGreaterThan(400);
});

test('boards drawn at the same time, on reused canvases, do not mix', async () => {
  const scenes = [...randomGame(3)].slice(0, 8).map(({ after, ...last }) => ({ position: after, last }));
  const apart = [];
  for (const scene of scenes) apart.push(await drawBoard(scene));
  const together = await Promise.all(scenes.map((scene) => drawBoard(scene)));
  expect(together.map((picture, index) => picture.equals(apart[index]!))).toEqual(scenes.map(() => true));
});

test("a reach diagram marks the Savrip's one step and its range of one", () => {
  expect(reachScene('savrip')).toMatchObject({ moves: ['i3', 'o2', 'o4'], targets: ['i3', 'o2', 'o4'] });
});

test('a replay is a GIF with a frame for the start and for each turn', async () => {
  const turns = [...randomGame(1)].slice(0, 3);
  const gif = Buffer.from(
    await drawReplay(
      turns[0]!.before,
      turns.map((turn) => turn.action),
    ),
  );
  expect(gif.subarray(0, 6).toString()).toBe('GIF89a');
  expect(gif.toString('latin1').split('\x00\x21\xf9\x04')).toHaveLength(1 + 4);
});

test("a long match's replay stays under Discord's upload limit", async () => {
  const start = position(
    'ghhhk@i1:4,grimtaash@i3:4,houjix@o2:8,klorslug@o3:4,strider@o4:8 savrip@i7:9,monnok@i9:6,ngok@o8:6,bulbous@o9:8,scrimp@o10:4 gold 0',
  );
  const actions = [];
  // Each side dawdles for as long as it can, and strikes only to put off the draw.
  for (let now = start; !outcome(now); now = after(now, actions.at(-1)!)) {
    const urgent = now.quietTurns > 25;
    const worth = (each: Action) => after(now, each).pieces.reduce((sum, { hp }) => sum + 10 + hp, 0);
    actions.push(legalActions(now).toSorted((a, b) => (worth(a) - worth(b)) * (urgent ? 1 : -1))[0]!);
  }
  expect(actions.length).toBeGreaterThan(120);
  expect((await drawReplay(start, actions)).length).toBeLessThan(10 * 2 ** 20);
});
