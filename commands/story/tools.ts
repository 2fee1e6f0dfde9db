import { type Answer, post, Refusal, update, whisper } from '../../src/discord/answer.ts';
import { button, buttonRows } from '../../src/discord/components.ts';
import type { Context } from '../../src/discord/context.ts';
import type { Control } from '../../src/discord/feature.ts';
import { mention } from '../../src/discord/text.ts';
import { undo } from '../../src/engine/story/actions.ts';
import { playedBy, setAway } from '../../src/engine/story/cast.ts';
import { handOver, handToDroid } from '../../src/engine/story/people.ts';
import { addScene, changeTarget, endScene, wrapUpEarly } from '../../src/engine/story/scenes.ts';
import { type Character, currentScene } from '../../src/engine/story/story.ts';
import { lastActor } from '../../src/engine/story/turns.ts';
import { targetFor } from '../../src/engine/story/view.ts';
import { storyControl } from './find.ts';
import { outcomeLines } from './narration.ts';
import { play, saveQuietly } from './play.ts';
import type { Game } from './record.ts';
import { allowed, refusal, refuseIf, requireHost } from './refusals.ts';
import * as routes from './routes.ts';
import { targetText, toolsPanel } from './tools-panel.ts';
import { hostOf, nameOf } from './words.ts';

const hostControl: typeof storyControl = (route, run): Control =>
  storyControl(route, (context, game, input, params) => {
    requireHost(game, context.user.id);
    return run(context, game, input, params);
  });

/** For anyone but the host: a target that they set themselves, and the way to take over if they may. */
function outsidersView({ user }: Context, { id, data: { story } }: Game): Answer {
  const own = targetFor(story, user.id) === null ? undefined : targetText(story, user.id);
  const way = `If they have gone, ${user.canManage ? 'you' : 'someone with Manage Server'} can take over here, in the open.`;
  return whisper({
    content: [`These tools are for ${hostOf(story)}, who runs this story. ${way}`, own].filter(Boolean).join('\n'),
    components: buttonRows(user.canManage && button(routes.TAKE_OVER.id({ id }), 'Take over', { style: 'danger' })),
  });
}

function passTo(context: Context, game: Game, to: string, how: string): Promise<Answer> {
  const { story } = game.data;
  const role = story.droid
    ? `The droid is still GM, and ${mention(to)} has the GM tools.`
    : `${mention(to)} is now the GM.`;
  const character = story.droid ? undefined : playedBy(story, to);
  const lines = [`${how} ${role}`, ...(character ? [`${nameOf(character)} steps out of the story.`] : [])];
  return play(context, game, allowed(game, handOver(story, to)), lines);
}

export const toolControls = [
  storyControl(routes.TOOLS, (context, game) => {
    const { phase, host } = game.data.story;
    refuseIf(game, phase === 'over' && 'over');
    return host === context.user.id ? post(toolsPanel(game, host)) : outsidersView(context, game);
  }),

  hostControl(routes.TARGET, async (context, game, { values }) => {
    const changed = await saveQuietly(context, game, allowed(game, changeTarget(game.data.story, Number(values[0]))));
    return update(toolsPanel(changed, context.user.id, 'Changed. The table has not been told.'));
  }),

  hostControl(routes.UNDO, async (context, game) => {
    const { story } = game.data;
    const undone = allowed(game, undo(story));
    const line = `↩️ ${hostOf(story)} undoes the last action, by ${nameOf(lastActor(story) as Character)}.`;
    const answer = await play(context, game, undone, [line]);
    if (currentScene(story).outcome !== 'won') return answer;
    const warning = 'The table saw what won this scene. Change the target if you want them guessing again.';
    return [
      answer,
      post(toolsPanel({ ...game, data: { ...game.data, story: undone } }, context.user.id, warning)),
    ].flat();
  }),

  hostControl(routes.END_SCENE, (context, game, _, { outcome }) => {
    const story = allowed(game, endScene(game.data.story, outcome === 'won' ? 'won' : 'bad'));
    return play(context, game, story, [`${hostOf(story)} calls the scene.`, ...outcomeLines(currentScene(story))]);
  }),

  hostControl(routes.ADD_SCENE, (context, game, _, { planned }) => {
    refuseIf(game, planned !== game.data.story.plannedScenes && 'moved-on');
    const story = allowed(game, addScene(game.data.story, context.chance));
    return play(context, game, story, [`${hostOf(story)} adds a scene, which makes ${story.plannedScenes}.`]);
  }),

  hostControl(routes.WRAP_EARLY, (context, game) => {
    const story = allowed(game, wrapUpEarly(game.data.story));
    return play(context, game, story, [`${hostOf(story)} wraps the story up early.`]);
  }),

  hostControl(routes.AWAY, (context, game, { values }) => {
    const [wish, player = ''] = `${values[0]}`.split(' ');
    const character = playedBy(game.data.story, player);
    if (!character) throw refusal(game, 'moved-on');
    const story = allowed(game, setAway(game.data.story, player, wish === 'away'));
    const gone =
      story.phase === 'lobby'
        ? 'out of the cast'
        : 'away. Nobody waits for them, and they are back as soon as they act';
    return play(context, game, story, [`${nameOf(character)} is ${wish === 'away' ? gone : 'back'}.`]);
  }),

  hostControl(routes.HAND_OVER, (context, game, { people: [to] }) => {
    if (!to || to.isBot) throw new Refusal('Pick a person. For a GM that is not one, press **Let the droid run it**.');
    return passTo(context, game, to.id, `${mention(context.user.id)} hands over.`);
  }),

  hostControl(routes.HAND_TO_DROID, (context, game) => {
    const story = allowed(game, handToDroid(game.data.story));
    return play(context, game, story, [
      `The droid is now the GM. ${hostOf(story)} keeps the GM tools, and can join as a player.`,
    ]);
  }),

  storyControl(routes.TAKE_OVER, (context, game) => {
    const { id, canManage } = context.user;
    if (!canManage) throw new Refusal('Taking over a story needs the Manage Server permission.');
    return passTo(context, game, id, `${mention(id)} takes over from ${hostOf(game.data.story)}.`);
  }),
];
