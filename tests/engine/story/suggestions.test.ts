import { expect, test } from 'vitest';
import { seededChance } from '../../../src/engine/chance.ts';
import { afterDroid } from '../../../src/engine/story/droid.ts';
import { begin, tell } from '../../../src/engine/story/scenes.ts';
import { SCENE_TYPES, withScene } from '../../../src/engine/story/story.ts';
import { suggest } from '../../../src/engine/story/suggestions/index.ts';
import { awaited } from '../../../src/engine/story/turns.ts';
import { attempt, byGm, firstScene, lobby, must } from './support.ts';

function droidGame(seed: number) {
  const chance = seededChance(seed);
  const group = lobby(['Trooper', 'Jedi Wanna Be', 'Wookie'], { plannedScenes: 30, droid: true, seed });
  let story = afterDroid(must(begin(group, byGm('Opening'), chance)), chance);
  while (story.phase !== 'wrap-up') {
    const moved = story.phase === 'acting' ? attempt(story, awaited(story)!, chance) : tell(story, null, chance);
    story = afterDroid(must(moved), chance);
  }
  return story;
}

test('the droid repeats no place, problem, complication or bad end in 30 scenes', () => {
  for (let seed = 0; seed < 60; seed++) {
    const lines = droidGame(seed).scenes.flatMap(({ problem, actions, telling }) => [
      ...problem!.text.split(/(?<=^[^.]+\.) /),
      ...[telling, ...actions.map(({ twist }) => twist)].flatMap((passage) => passage?.text ?? []),
    ]);
    expect(lines.length).toBeGreaterThan(60);
    expect(new Set(lines).size).toBe(lines.length);
  }
});

test('the droid’s targets vary, so that players cannot count on one', () => {
  expect(new Set(droidGame(1).scenes.map(({ revealed }) => revealed!.first))).toEqual(new Set([2, 3, 4]));
});

test.each([
  ['title', 20],
  ['opening', 12],
  ['complication', 48],
  ['bad-end', 32],
  ['hook', 16],
] as const)('a %s comes round again only after %i, each filled in', (prompt, size) => {
  let story = lobby([]);
  const texts = Array.from({ length: size + 1 }, () => {
    const suggested = suggest(story, prompt);
    story = suggested.story;
    return suggested.text;
  });
  expect(new Set(texts).size).toBe(size);
  expect(texts.join()).not.toMatch(/[{}]|undefined/);
});

test.each(SCENE_TYPES)('thirty %s scenes are all different', (type) => {
  let story = withScene(firstScene(['Trooper'], 2), { type });
  const texts = Array.from({ length: 30 }, () => {
    const suggested = suggest(story, 'problem');
    story = suggested.story;
    return suggested.text;
  });
  expect(new Set(texts).size).toBe(30);
  expect(texts.join()).not.toMatch(/[{}]|undefined/);
});
