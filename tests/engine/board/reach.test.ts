import { expect, test } from 'vitest';
import { makeAction } from '../../../src/engine/board/notation.ts';
import { pieceAt } from '../../../src/engine/board/position.ts';
import { destinations, pathOf, spacesInRange, threats } from '../../../src/engine/board/reach.ts';
import { position } from './support.ts';

test('destinations leave out the retreat and what a bite forbids', () => {
  const start = position('houjix@o2:2:bitten:left-o1 strider@o8:8 gold 0');
  expect(destinations(start, pieceAt(start, 'o2')!)).toEqual(['i2', 'o3']);
});

test('range stops at the first piece, but not at the space just left', () => {
  const start = position('grimtaash@o2:4,ghhhk@o4:4 strider@i3:8 gold 0');
  expect(spacesInRange(start, pieceAt(start, 'o2')!, 'o3')).toEqual(['i3', 'o1', 'o2', 'o4', 'o12']);
});

test('a path goes round pieces', () => {
  const start = position('houjix@o2:8,ghhhk@o3:4 strider@c:8 gold 0');
  expect(pathOf(start, { from: 'o2', to: 'o4' })).toEqual(['o2', 'i2', 'i3', 'i4', 'o4']);
  expect(pathOf(start, { from: 'o2', to: 'c' })).toEqual([]);
});

test.each(['gold', 'blue'])('threats to gold are the same with %s to act', (turn) => {
  const found = threats(position(`savrip@o8:9 klorslug@o2:4:left-o3 ${turn} 0`), 'gold');
  const told = found.map(({ action, damage, removes }) => `${makeAction(action)} ${damage} ${removes}`);
  expect(told.sort()).toEqual([
    'o2-i2!o8 9 true',
    'o2-i2xo8 3 false',
    'o2-o1!o8 9 true',
    'o2-o1xo8 3 false',
    'o2xo8 3 false',
  ]);
});

test('a stunned foe threatens nothing', () => {
  expect(threats(position('savrip@o8:9 klorslug@o2:4:stun1 gold 0'), 'gold')).toEqual([]);
});
