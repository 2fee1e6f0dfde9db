import { post } from '../../../src/discord/answer.ts';
import { command } from '../../../src/discord/feature.ts';
import { LEVEL_NUMBERS, LEVELS } from '../../../src/droid/levels.ts';
import { drawMatch } from '../card/match-card.ts';
import { newMatch } from '../match/progress.ts';
import { createMatch } from '../match/save.ts';
import { checkRoomFor, POSITION_OPTION, readSetUp, seated, startFor, TEAM_OPTIONS } from '../play/starting.ts';

const DEFAULT_LEVEL = 2;

export const droid = command({
  name: 'droid',
  description: 'Play a match against the computer',
  options: {
    level: {
      type: 'integer',
      description: `How well it plays (${DEFAULT_LEVEL} by default)`,
      choices: LEVEL_NUMBERS.map((value) => ({
        name: `${value} · ${LEVELS[value].name} · ${LEVELS[value].description}`,
        value,
      })),
    },
    ...TEAM_OPTIONS,
    position: POSITION_OPTION,
  },
  async run(context, { level = DEFAULT_LEVEL, ...options }) {
    const { user, channelId, chance, now } = context;
    const terms = { ...readSetUp(options), clock: null, rated: false };
    await checkRoomFor(context, [user]);
    const start = startFor(chance, terms);
    const players = seated(start, { kind: 'person', id: user.id, name: user.name }, { kind: 'droid', level });
    const match = await createMatch(context, context.newId(), newMatch({ channelId, terms, players, start }, now));
    return post(await drawMatch(context, match));
  },
});
