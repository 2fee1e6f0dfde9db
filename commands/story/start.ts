import { type Answer, post, Refusal, type Step } from '../../src/discord/answer.ts';
import { drawCard } from '../../src/discord/card.ts';
import { button, buttonRows } from '../../src/discord/components.ts';
import type { Context } from '../../src/discord/context.ts';
import { command } from '../../src/discord/feature.ts';
import { plain } from '../../src/discord/text.ts';
import { seatOf } from '../../src/engine/story/cast.ts';
import { sequelTo } from '../../src/engine/story/endings.ts';
import { planScenes } from '../../src/engine/story/scenes.ts';
import { LIMITS, MINUTES_PER_SCENE, newStory, type Story } from '../../src/engine/story/story.ts';
import { suggest } from '../../src/engine/story/suggestions/index.ts';
import { revised, save } from '../../src/store/changes.ts';
import { storyCard } from './card.ts';
import { storyControl } from './find.ts';
import { playInPlace } from './play.ts';
import { channelStories, type Game, stories } from './record.ts';
import { allowed, refuseIf, requireHost } from './refusals.ts';
import { LENGTH, SEQUEL, SHOW } from './routes.ts';
import { hostOf, LONGEST, tidy } from './words.ts';

const SEEDS = 2 ** 30;

function channelIsTaken({ commandLink }: Context, { id, data: { story } }: Game): Refusal {
  const end = `${hostOf(story)} or someone with Manage Server can ${commandLink('story end')} it`;
  return new Refusal(
    `**${plain(story.title.text)}** is being played here, and a channel has one story at a time. Join it, or start yours in a thread; or ${end}.`,
    { components: buttonRows(button(SHOW.id({ id }), 'Show the story')) },
  );
}

async function openLobby(context: Context, story: Story): Promise<Step> {
  const { records, channelId } = context;
  const latest = await records.get(channelStories, channelId);
  const rival = latest && (await records.get(stories, latest.data.storyId));
  if (rival && rival.data.story.phase !== 'over') throw channelIsTaken(context, rival);
  const game = records.create(stories, context.newId(), { channelId, story, nudgeAt: null });
  const pointer = { storyId: game.id };
  await context.commit(
    save(game),
    save(latest ? revised(latest, pointer) : records.create(channelStories, channelId, pointer)),
  );
  return post(await drawCard(context, storyCard, game));
}

export const start = command({
  name: 'start',
  description: 'Start a story in this channel. The card explains the rest',
  options: {
    scenes: {
      type: 'integer',
      description: `How many scenes, at about ${MINUTES_PER_SCENE} minutes each (${LIMITS.fewestScenes} by default)`,
      min: LIMITS.fewestScenes,
      max: LIMITS.mostScenes,
    },
    title: { type: 'text', description: "The story's title (one is made up by default)", maxLength: LONGEST.title },
    gm: {
      type: 'text',
      description: 'Who runs it: you (the default), or the droid so that you can play',
      choices: ['me', 'droid'],
    },
  },
  run(context, { scenes = LIMITS.fewestScenes, title, gm = context.isAlone ? 'droid' : 'me' }): Promise<Answer> {
    if (context.isAlone && gm === 'me') {
      throw new Refusal(
        'Nobody else can see this DM, so you would have no players. Leave out `gm`, and the droid runs it.',
      );
    }
    const host = context.user.id;
    const story = newStory({
      title: { by: host, text: tidy(title, LONGEST.title) },
      host,
      droid: gm === 'droid',
      plannedScenes: scenes,
      decks: { seed: context.chance(SEEDS), drawn: {} },
    });
    if (story.title.text) return openLobby(context, story);
    const madeUp = suggest(story, 'title');
    return openLobby(context, { ...madeUp.story, title: { by: null, text: madeUp.text } });
  },
});

export const startControls = [
  storyControl(LENGTH, (context, game, input) => {
    requireHost(game, context.user.id);
    return playInPlace(context, game, allowed(game, planScenes(game.data.story, Number(input.values[0]))), input);
  }),

  storyControl(SEQUEL, (context, game) => {
    const { story } = game.data;
    const { id } = context.user;
    refuseIf(game, story.phase !== 'over' && 'not-now');
    if (story.host !== id && seatOf(story, id) < 0) {
      throw new Refusal(
        `Only someone who was in this story can start its sequel. ${context.commandLink('story start')} begins a new one.`,
      );
    }
    return openLobby(context, sequelTo(story, id));
  }),
];
