import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeAction, makePosition, parseAction, parsePosition } from '../../../src/engine/board/notation.ts';
import { legalActions } from '../../../src/engine/board/rules.ts';
import { action, position, vectors } from './support.ts';

test.each([
  ['', 'four words'],
  ['savrip@o2:9 houjix@o8:8 gold', 'four words'],
  ['savrip houjix@o8:8 gold 0', '"savrip" is not a piece'],
  ['savrip@o2:9, houjix@o8:8 gold 0', '"" is not a piece'],
  ['rancor@o2:9 houjix@o8:8 gold 0', '"rancor" is not a monster'],
  ['constructor@o2:9 houjix@o8:8 gold 0', '"constructor" is not a monster'],
  ['savrip@o13:9 houjix@o8:8 gold 0', '"o13" is not a space'],
  ['savrip@o2:10 houjix@o8:8 gold 0', 'Savrip has from 1 to 9 HP, not 10'],
  ['savrip@o2:0 houjix@o8:8 gold 0', 'Savrip has from 1 to 9 HP, not 0'],
  ['savrip@o2:9:stun3 houjix@o8:8 gold 0', '"stun3" is not a mark'],
  ['savrip@o2:9:left-o0 houjix@o8:8 gold 0', '"left-o0" is not a mark'],
  ['savrip@o2:9:stun1:stun2 houjix@o8:8 gold 0', 'more than one stun mark'],
  ['savrip@o2:9:cooldown houjix@o8:8 gold 0', 'Only Grimtaash'],
  ['savrip@o2:9:shield2 houjix@o8:8 gold 0', 'Only Bulbous'],
  ['savrip@o2:9:left-o2 houjix@o8:8 gold 0', 'cannot have left o2'],
  ['savrip@o2:9 savrip@o8:8 gold 0', 'Savrip appears twice'],
  ['savrip@o2:9 houjix@o2:8 gold 0', 'Two pieces stand on o2'],
  ['savrip@o1:1,ngok@o2:1,ghhhk@o3:1,monnok@o4:1,scrimp@o5:1,karkath@o6:1 houjix@o8:8 gold 0', 'at most 5'],
  ['- - gold 0', 'at least one piece'],
  ['savrip@o2:9 houjix@o8:8 red 0', 'gold or blue, not "red"'],
  ['savrip@o2:9 houjix@o8:8 gold 41', 'from 0 to 40, not "41"'],
  ['savrip@o2:9 houjix@o8:8 gold -1', 'from 0 to 40, not "-1"'],
])('the position "%s" is refused', (text, cause) => {
  expect(parsePosition(text)).toEqual({ ok: false, reason: expect.stringContaining(cause) });
});

test.each([
  ['', 'not an action'],
  ['o5', 'not an action'],
  ['o5x', 'not an action'],
  ['o5xo6,o7', 'not an action'],
  ['o5-i13', '"i13" is not a space'],
  ['o5-o5xo6', 'where it began'],
])('the action "%s" is refused', (text, cause) => {
  expect(parseAction(text)).toEqual({ ok: false, reason: expect.stringContaining(cause) });
});

test('case, spacing and order are free', () => {
  expect(makeAction(action(' O5 - I5 ! i6, I4 '))).toBe('o5-i5!i4,i6');
  expect(makePosition(position(' Savrip@O2:9:stun1:bitten,ngok@c:6  houjix@o8:8 GOLD 3\n'))).toBe(
    'ngok@c:6,savrip@o2:9:bitten:stun1 houjix@o8:8 gold 3',
  );
});

test('a damaged position is refused in one short line, or can be played', () => {
  const texts = fc.constantFrom(...vectors.positions.map((vector) => vector.position));
  const damaged = fc
    .tuple(texts, fc.nat(150), fc.nat(3), fc.oneof(fc.string(), fc.stringMatching(/^[0-9io:,@ -]?$/)))
    .map(([text, at, cut, insert]) => text.slice(0, at) + insert + text.slice(at + cut));
  fc.assert(
    fc.property(damaged, (text) => {
      const parsed = parsePosition(text);
      if (!parsed.ok) return void expect(parsed.reason).toMatch(/^.{10,200}$/);
      expect(position(makePosition(parsed.value))).toEqual(parsed.value);
      for (const legal of legalActions(parsed.value)) expect(action(makeAction(legal))).toEqual(legal);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
