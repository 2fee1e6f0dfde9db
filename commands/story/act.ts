import type { Answer } from '../../src/discord/answer.ts';
import { modal, selectField, textField } from '../../src/discord/components.ts';
import type { Context } from '../../src/discord/context.ts';
import { command, unknownControl } from '../../src/discord/feature.ts';
import type { Suggestion } from '../../src/discord/options.ts';
import { counted, mention } from '../../src/discord/text.ts';
import { type Attempt, act, actDark, resist, whyNotAttempt } from '../../src/engine/story/actions.ts';
import { playedBy } from '../../src/engine/story/cast.ts';
import { skillsOf } from '../../src/engine/story/characters.ts';
import { APPROACHES, type Approach, type Character, type Story } from '../../src/engine/story/story.ts';
import { lastActor } from '../../src/engine/story/turns.ts';
import { publicView } from '../../src/engine/story/view.ts';
import { latestGame, runningGame, storyControl } from './find.ts';
import { actionLines, choiceLines } from './narration.ts';
import { openForm, play } from './play.ts';
import type { Game } from './record.ts';
import { allowed, refuseIf } from './refusals.ts';
import { ACT, ACT_DARK, ACT_DARK_FORM, ACT_FORM, RESIST } from './routes.ts';
import { matchSkill, suggestSkills } from './skills.ts';
import { LONGEST, tidy } from './words.ts';

const FORMS: Record<Approach, { title: string; question: string; rule: (dice: number) => string }> = {
  roll: {
    title: 'Act',
    question: 'What do you try?',
    rule: (dice) => `You roll ${counted(dice, 'die', 'dice')}. Any 5 or 6, and it happens.`,
  },
  force: {
    title: 'Use the Force',
    question: 'How does it work?',
    rule: () => 'You succeed without rolling, but one of your dice goes to the middle for the rest of the game.',
  },
  'dark-die': {
    title: 'Take a dark die',
    question: 'What do you try?',
    rule: (dice) => `You roll ${dice + 1} dice from now on. Whenever a dark one shows 1, you must act dark or fail.`,
  },
};

function approachNamed(name: string): Approach {
  const approach = APPROACHES.find((known) => known === name);
  if (!approach) throw unknownControl();
  return approach;
}

function actorFor({ user }: Context, game: Game, approach: Approach): Character {
  const { story } = game.data;
  refuseIf(game, !story.droid && story.host === user.id && 'is-gm');
  refuseIf(game, whyNotAttempt(story, user.id, approach));
  return playedBy(story, user.id) as Character;
}

function askForAttempt(context: Context, game: Game, approach: Approach, words?: string): Promise<Answer> {
  const character = actorFor(context, game, approach);
  const { title, question, rule } = FORMS[approach];
  const options = skillsOf(character).map((skill, index) => ({ label: skill, value: skill, default: index === 0 }));
  const form = modal(ACT_FORM.id({ id: game.id, scene: game.data.story.scenes.length, approach }), title, [
    rule(character.dice + character.darkDice),
    selectField({ name: 'skill', label: 'Skill', options }),
    textField({ name: 'words', label: question, paragraph: true, maxLength: LONGEST.action, value: words }),
  ]);
  return openForm(context, game, form);
}

function attempt(context: Context, game: Game, { skill, words, approach }: Attempt): Promise<Answer> {
  const tried = { skill, approach, words: tidy(words, LONGEST.action) };
  const story = allowed(game, act(game.data.story, context.user.id, tried, context.chance));
  return play(context, game, story, actionLines(publicView(story)));
}

async function ownSkills(context: Context, typed: string): Promise<Suggestion[]> {
  const game = await latestGame(context);
  const character = game && playedBy(game.data.story, context.user.id);
  return character ? suggestSkills(skillsOf(character), typed) : [];
}

export const actCommand = command({
  name: 'act',
  description: 'Try something in the scene. With no skill, a form opens',
  options: {
    skill: { type: 'text', description: "One of your character's skills", suggest: ownSkills },
    what: { type: 'text', description: 'What you try', maxLength: LONGEST.action },
    how: {
      type: 'text',
      description: 'Roll (the default), spend a die on the Force, or take a dark die and roll',
      choices: APPROACHES.map((value) => ({ name: value === 'roll' ? 'Roll' : FORMS[value].title, value })),
    },
  },
  async run(context, { skill, what = '', how: approach = 'roll' }): Promise<Answer> {
    const game = await runningGame(context);
    if (skill === undefined) return askForAttempt(context, game, approach, what);
    const skills = skillsOf(actorFor(context, game, approach));
    return attempt(context, game, { skill: matchSkill(skills, skill), words: what, approach });
  },
});

/** The choice is the tempted player's, or the host's in their place. */
function requireChooser({ user }: Context, game: Game): void {
  const { story } = game.data;
  refuseIf(game, story.phase !== 'tempted' && 'moved-on');
  refuseIf(game, lastActor(story)?.player !== user.id && story.host !== user.id && 'not-yours');
}

function choose(context: Context, game: Game, story: Story): Promise<Answer> {
  const { id } = context.user;
  const byHost = lastActor(story)?.player === id ? [] : [`${mention(id)} settles the choice.`];
  return play(context, game, story, [...byHost, ...choiceLines(publicView(story))]);
}

export const actControls = [
  storyControl(ACT, (context, game, _, { approach }) => askForAttempt(context, game, approachNamed(approach))),

  storyControl(ACT_FORM, (context, game, { fields: { skill = '', words = '' } }, { approach }) =>
    attempt(context, game, { skill, words, approach: approachNamed(approach) }),
  ),

  storyControl(ACT_DARK, (context, game, _, at) => {
    requireChooser(context, game);
    const label = 'What dark thing do you do?';
    const hint = 'Something angry, cruel or selfish. It works.';
    const field = textField({ name: 'words', label, hint, optional: true, paragraph: true, maxLength: LONGEST.action });
    return openForm(context, game, modal(ACT_DARK_FORM.id(at), 'Act dark', [field]));
  }),

  storyControl(ACT_DARK_FORM, (context, game, { fields }) => {
    requireChooser(context, game);
    const text = tidy(fields.words, LONGEST.action);
    return choose(context, game, allowed(game, actDark(game.data.story, text ? { by: context.user.id, text } : null)));
  }),

  storyControl(RESIST, (context, game) => {
    requireChooser(context, game);
    return choose(context, game, allowed(game, resist(game.data.story, context.chance)));
  }),
];
