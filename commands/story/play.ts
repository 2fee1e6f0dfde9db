import { type Answer, announce, ask, type OutsideStep, post, removeClicked, update } from '../../src/discord/answer.ts';
import { drawCard } from '../../src/discord/card.ts';
import { button, buttonRows, type Modal } from '../../src/discord/components.ts';
import type { Context, Input } from '../../src/discord/context.ts';
import type { Job } from '../../src/discord/feature.ts';
import { mention, plain } from '../../src/discord/text.ts';
import { afterDroid } from '../../src/engine/story/droid.ts';
import type { Phase, Story } from '../../src/engine/story/story.ts';
import { awaited } from '../../src/engine/story/turns.ts';
import { publicView } from '../../src/engine/story/view.ts';
import { MINUTE } from '../../src/runtime/time.ts';
import { cancel, revised, save, schedule } from '../../src/store/changes.ts';
import { storyCard } from './card.ts';
import { crawlMessage, newlyTold } from './narration.ts';
import { type Game, stories } from './record.ts';
import { SHOW } from './routes.ts';

const NUDGE = 'story.nudge';
const NUDGE_AFTER = 2 * MINUTE;

/** A lobby waits for friends to arrive, and an ending for nobody, so neither pings. */
const NUDGES: Partial<Record<Phase, string>> = {
  setting: 'the next scene is yours to set',
  acting: 'it is your move',
  tempted: 'the dark side wants an answer',
  telling: 'the scene needs its ending told',
  'wrap-up': 'it is time to wrap up',
};

/** Saves a story, and starts the two minutes afresh for whoever it now waits for. */
async function saveAndWait(context: Context, game: Game, story: Story): Promise<Game> {
  const nudgeAt = NUDGES[story.phase] ? context.now + NUDGE_AFTER : null;
  const next = revised(game, { ...game.data, story, nudgeAt });
  await context.commit(save(next), nudgeAt === null ? cancel(NUDGE, game.id) : schedule(NUDGE, game.id, nudgeAt));
  return next;
}

/** Saves a change that the table cannot see. Only the person awaited puts off the ping by it. */
export async function saveQuietly(context: Context, game: Game, story: Story): Promise<Game> {
  if (awaited(story) === context.user.id && NUDGES[story.phase]) return saveAndWait(context, game, story);
  if (story === game.data.story) return game;
  const next = revised(game, { ...game.data, story });
  await context.commit(save(next));
  return next;
}

export async function openForm(context: Context, game: Game, form: Modal, story = game.data.story): Promise<Answer> {
  await saveQuietly(context, game, story);
  return ask(form);
}

/**
 * Makes a move in the open: the droid answers it, what happened is told in a new message, and the card moves below
 * that. The card that was clicked goes by the click's own token, which needs no channel permission.
 */
export async function play(context: Context, game: Game, moved: Story, lines: string[] = []): Promise<Answer> {
  const next = await saveAndWait(context, game, afterDroid(moved, context.chance));
  const [before, after] = [publicView(game.data.story), publicView(next.data.story)];
  const content = [...lines, ...newlyTold(before, after)].join('\n');
  const justSet = after.scenes.at(-1)?.problem !== before.scenes.at(-1)?.problem;
  return [
    ...(after.opening && !before.opening ? [post(await crawlMessage(after))] : []),
    ...(content ? [post({ content })] : []),
    post(await drawCard(context, storyCard, next, justSet ? 'problem-above' : undefined)),
    removeClicked(),
  ];
}

/** Makes a move that needs no telling, as in the lobby: the card changes where it is. */
export async function playInPlace(context: Context, game: Game, moved: Story, input?: Input): Promise<Answer> {
  if (input?.onPrivateMessage) return play(context, game, moved);
  return update(await drawCard(context, storyCard, await saveAndWait(context, game, moved)));
}

export const nudge: Job = {
  name: NUDGE,
  async run(context, id): Promise<OutsideStep[]> {
    const game = await context.records.get(stories, id);
    if (!game || game.data.nudgeAt === null || game.data.nudgeAt > context.now) return [];
    const { story, channelId } = game.data;
    const [person, wish] = [awaited(story), NUDGES[story.phase]];
    if (!person || !wish) return [];
    await context.commit(save(revised(game, { ...game.data, nudgeAt: null })));
    const content = `${mention(person)}, ${wish} in **${plain(story.title.text)}**.`;
    const components = buttonRows(button(SHOW.id({ id }), 'Show the story', { style: 'primary' }));
    return [announce(storyCard, id, channelId, { content, components, ping: [person] })];
  },
};
