import { type Answer, Refusal, whisper } from '../../src/discord/answer.ts';
import { type Button, button, buttonRows, modal, textField } from '../../src/discord/components.ts';
import type { Context, Input } from '../../src/discord/context.ts';
import { command } from '../../src/discord/feature.ts';
import { mention } from '../../src/discord/text.ts';
import { playedBy } from '../../src/engine/story/cast.ts';
import { endingOf, finish, wrapUp } from '../../src/engine/story/endings.ts';
import { leave } from '../../src/engine/story/people.ts';
import { wrapUpEarly } from '../../src/engine/story/scenes.ts';
import type { Character } from '../../src/engine/story/story.ts';
import { runningGame, storyControl } from './find.ts';
import { openForm, play, playInPlace } from './play.ts';
import type { Game } from './record.ts';
import { allowed, refuseIf } from './refusals.ts';
import { END, LEAVE, WRAP_EARLY, WRAP_UP, WRAP_UP_FORM } from './routes.ts';
import { blockQuote, hostOf, LONGEST, nameOf, tidy } from './words.ts';

function askFirst(content: string, ...buttons: (Button | false)[]): Answer {
  return whisper({ content, components: buttonRows(...buttons) });
}

/** Leaving asks first only when it cannot be taken back by joining again. */
function leaveGame(context: Context, game: Game, sure: boolean, input?: Input): Answer | Promise<Answer> {
  const before = game.data.story;
  const { id } = context.user;
  const story = allowed(game, leave(before, id));
  const toDroid = story.droid && !before.droid;
  if (!sure && (story.phase === 'over' || toDroid)) {
    const cost = toDroid
      ? 'You are the GM. If you leave, the droid runs the rest. To pass it to a person, use **GM tools**.'
      : `You are the last one here. If you leave, the story ends like Episode ${endingOf(story).episode}.`;
    return askFirst(cost, button(LEAVE.id({ id: game.id, sure: 1 }), 'Leave anyway', { style: 'danger' }));
  }
  if (story.phase === 'lobby' && story.host === before.host) return playInPlace(context, game, story, input);
  const character = playedBy(before, id);
  const heir = story.host === before.host ? [] : [`The droid is the GM, and ${hostOf(story)} has the GM tools.`];
  return play(context, game, story, [`${character ? nameOf(character) : mention(id)} leaves the story.`, ...heir]);
}

/** Ending asks first when that would abandon scenes. */
function endGame(context: Context, game: Game, sure: boolean): Answer | Promise<Answer> {
  const { story } = game.data;
  const { id, canManage } = context.user;
  const over = allowed(game, finish(story));
  if (story.host !== id && !canManage) {
    const instead = `You can ${context.commandLink('story leave')} it`;
    throw new Refusal(`Only ${hostOf(story)} or someone with Manage Server can end this story. ${instead}.`);
  }
  if (sure || story.phase === 'lobby' || story.phase === 'wrap-up') {
    return play(context, game, over, over.abandoned ? [`${mention(id)} ends the story.`] : []);
  }
  return askFirst(
    'Ending now abandons the story, like Episode I. There is no hurry: it can rest here for as long as you like.',
    story.host === id &&
      wrapUpEarly(story).ok &&
      button(WRAP_EARLY.id({ id: game.id }), 'Wrap up by the tally', { style: 'primary' }),
    button(END.id({ id: game.id, sure: 1 }), 'Abandon the story', { style: 'danger' }),
  );
}

export const leaveCommand = command({
  name: 'leave',
  description: "Leave this channel's story. You can come back with the dice that you left with",
  run: async (context): Promise<Answer> => leaveGame(context, await runningGame(context), false),
});

export const endCommand = command({
  name: 'end',
  description: "End this channel's story",
  run: async (context): Promise<Answer> => endGame(context, await runningGame(context), false),
});

export const endControls = [
  storyControl(LEAVE, (context, game, input, { sure }) => leaveGame(context, game, sure === 1, input)),

  storyControl(END, (context, game, _, { sure }) => endGame(context, game, sure === 1)),

  storyControl(WRAP_UP, (context, game) => {
    const { story } = game.data;
    refuseIf(game, story.phase !== 'wrap-up' && 'moved-on');
    refuseIf(
      game,
      !playedBy(story, context.user.id) && (story.host === context.user.id && !story.droid ? 'is-gm' : 'not-playing'),
    );
    const { episode, mood } = endingOf(story);
    const hint = story.hook ? 'It replaces the hook on the card.' : 'The sequel opens with it.';
    const form = modal(WRAP_UP_FORM.id({ id: game.id }), `It ends like Episode ${episode}`, [
      textField({
        name: 'words',
        label: 'How does it end for your character?',
        hint: mood,
        paragraph: true,
        maxLength: LONGEST.action,
      }),
      textField({ name: 'hook', label: 'A hook for next time', hint, optional: true, maxLength: LONGEST.hook }),
    ]);
    return openForm(context, game, form);
  }),

  storyControl(WRAP_UP_FORM, (context, game, { fields }) => {
    const said = { epilogue: tidy(fields.words, LONGEST.action), hook: tidy(fields.hook, LONGEST.hook) };
    refuseIf(game, !said.epilogue && 'blank');
    const story = allowed(game, wrapUp(game.data.story, context.user.id, said));
    const name = nameOf(playedBy(story, context.user.id) as Character);
    return play(context, game, story, [`How it ends for ${name}`, blockQuote(said.epilogue)]);
  }),
];
