import { ok, type Result, refuse } from '../result.ts';
import { groupOf, playedBy, presentIn, seatOf, withoutPlayer } from './cast.ts';
import { finish } from './endings.ts';
import type { OpenStory, Passage, PersonId, Scene, Story } from './story.ts';

const FORGOTTEN_NAME = 'A stranger';

/** A GM has no character in play. Under the droid, only the power to unblock the game changes hands. */
export function handOver(story: Story, to: PersonId): Result<Story, 'over' | 'already-host'> {
  if (story.phase === 'over') return refuse('over');
  if (story.host === to) return refuse('already-host');
  return ok({ ...(story.droid ? story : withoutPlayer(story, to)), host: to });
}

export function handToDroid(story: Story): Result<Story, 'over'> {
  return story.phase === 'over' ? refuse('over') : ok({ ...story, droid: true });
}

/** When the host goes, the droid runs the game and a player can unblock it. When everyone has gone, it ends. */
export function leave(story: Story, person: PersonId): Result<Story, 'over' | 'not-playing'> {
  if (story.phase === 'over') return refuse('over');
  const isHost = story.host === person;
  if (!isHost && !playedBy(story, person)) return refuse('not-playing');
  const rest = withoutPlayer(story, person);
  const heir = presentIn(rest)[0] ?? groupOf(rest)[0];
  if (!heir) return story.phase === 'lobby' && !isHost ? ok(rest) : finish(rest);
  return ok(isHost ? { ...rest, host: heir.player, droid: true } : rest);
}

export function passagesIn(story: OpenStory): Passage[] {
  const inScenes = story.scenes.flatMap(({ problem, actions, telling }) => [
    problem,
    ...actions.map(({ twist }) => twist),
    telling,
  ]);
  return [story.title, story.prologue, story.opening, ...inScenes, story.hook].filter((passage) => passage !== null);
}

/** Everyone of whom the story holds something. */
export function peopleIn(story: OpenStory): PersonId[] {
  const people = [story.host, ...story.cast.map(({ player }) => player), ...passagesIn(story).map(({ by }) => by)];
  return [...new Set(people.filter((person) => person !== null))];
}

export function wordsBy(story: OpenStory, person: PersonId): string[] {
  const seat = seatOf(story, person);
  const actions = story.scenes.flatMap((scene) => scene.actions).filter((action) => action.seat === seat);
  const passages = passagesIn(story).filter(({ by }) => by === person);
  return [...actions.map(({ words }) => words), ...passages.map(({ text }) => text)].filter(Boolean);
}

/** Takes a person's id, name and words out. Their dice and the tally stay, so the game goes on. */
export function forget(story: Story, person: PersonId): Story {
  const left = leave(story, person);
  const rest = left.ok ? left.value : story;
  const seat = seatOf(rest, person);
  const unless = (passage: Passage | null): Passage | null => (passage?.by === person ? null : passage);
  const scrub = (scene: Scene): Scene => ({
    ...scene,
    problem: unless(scene.problem),
    telling: unless(scene.telling),
    actions: scene.actions.map((action) => ({
      ...action,
      words: action.seat === seat ? '' : action.words,
      twist: unless(action.twist),
    })),
  });
  const nobody = { player: null, name: FORGOTTEN_NAME, description: '', epilogue: null, presence: 'left' } as const;
  return {
    ...rest,
    title: unless(rest.title) ?? { by: null, text: 'An Untitled Story' },
    host: rest.host === person ? null : rest.host,
    cast: rest.cast.map((character) => (character.player === person ? { ...character, ...nobody } : character)),
    prologue: unless(rest.prologue),
    opening: unless(rest.opening),
    scenes: rest.scenes.map(scrub),
    hook: unless(rest.hook),
    secret: rest.secret?.keeper === person ? { ...rest.secret, keeper: null } : rest.secret,
  };
}
