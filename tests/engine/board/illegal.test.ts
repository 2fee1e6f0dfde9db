import { expect, test } from 'vitest';
import { ILLEGAL_REASONS } from '../../../src/engine/board/illegal.ts';
import { after, play } from '../../../src/engine/board/rules.ts';
import { action, position } from './support.ts';

const CASES = [
  ['game-over', 'savrip@o2:9 - blue 0', 'pass'],
  ['must-act', 'savrip@o2:9 strider@o8:8 gold 0', 'pass'],
  ['no-piece', 'savrip@o2:9 strider@o8:8 gold 0', 'o3-o4'],
  ['not-yours', 'savrip@o2:9 strider@o8:8 gold 0', 'o8-o7'],
  ['stunned', 'savrip@o2:9:stun1,ngok@o4:6 strider@o8:8 gold 0', 'o2-o1'],
  ['must-move', 'klorslug@o2:4 strider@o8:8 gold 0', 'o2!o8'],
  ['occupied', 'savrip@o2:9 strider@o3:8 gold 0', 'o2-o3'],
  ['retreat', 'savrip@o2:9:left-o1 strider@o8:8 gold 0', 'o2-o1'],
  ['too-far', 'ngok@o2:6,savrip@o3:9 strider@o8:8 gold 0', 'o2-o4'],
  ['too-far', 'houjix@o2:8,savrip@o3:9,ngok@o1:6 strider@i2:8 gold 0', 'o2-c'],
  ['fatal-bite', 'ngok@o2:2:bitten strider@o8:8 gold 0', 'o2-c'],
  ['passive-ability', 'houjix@o2:8 strider@o8:8 gold 0', 'o2-o3!'],
  ['cooldown', 'grimtaash@o4:4:cooldown strider@o8:8 gold 0', 'o4-o5!o8'],
  ['not-two-steps', 'karkath@o2:6 strider@o8:8 gold 0', 'o2-o3!'],
  ['target-count', 'ngok@o5:6 strider@o8:8 gold 0', 'o5-o7!o8'],
  ['target-count', 'ngok@o5:6 strider@o8:8 gold 0', 'o5-o7!o8,o8,o8'],
  ['no-target', 'savrip@o2:9 strider@o8:8 gold 0', 'o2xo3'],
  ['no-target', 'ghhhk@o2:1 strider@o8:8 gold 0', 'o2-o3!o2'],
  ['target-is-friend', 'savrip@o2:9,ngok@o3:6 strider@o8:8 gold 0', 'o2xo3'],
  ['target-is-foe', 'ghhhk@o6:4 strider@o8:1 gold 0', 'o6-o7!o8'],
  ['not-hurt', 'ghhhk@o2:4,ngok@o4:6 strider@o8:8 gold 0', 'o2-o3!o4'],
  ['targets-apart', 'monnok@o5:6 strider@o8:8,ngok@i6:6 gold 0', 'o5-o6!i6,o8'],
  ['not-range-two', 'savrip@o6:9 strider@o8:8 gold 0', 'o6-o7!o8'],
  ['out-of-range', 'klorslug@o2:4,ghhhk@c:4 strider@o8:8 gold 0', 'o2xo8'],
] as const;

test.each(CASES)('%s: %s, %s', (reason, start, text) => {
  expect(play(position(start), action(text))).toEqual({ ok: false, reason });
  expect(() => after(position(start), action(text))).toThrow(reason);
});

test('every reason has a case', () => {
  expect(new Set(CASES.map(([reason]) => reason))).toEqual(new Set(Object.keys(ILLEGAL_REASONS)));
});
