// What a challenge, a match against the droid and a rematch share.
import { Refusal } from '../../../src/discord/answer.ts';
import type { Context } from '../../../src/discord/context.ts';
import type { ValuesOf } from '../../../src/discord/options.ts';
import { plain } from '../../../src/discord/text.ts';
import { quickDeal } from '../../../src/droid/deals.ts';
import { makePosition, parsePosition } from '../../../src/engine/board/notation.ts';
import { outcome, SIDES } from '../../../src/engine/board/position.ts';
import { type Chance, pick } from '../../../src/engine/chance.ts';
import { startOf } from '../match/history.ts';
import { MATCH, type Match, type Player, playingTag } from '../match/match.ts';
import type { Terms } from '../match/terms.ts';

const MOST_UNFINISHED = 25;

export const TEAM_OPTIONS = {
  teams: {
    type: 'text',
    description: 'quick deals even teams (the default), draft lets you pick, traditional deals the classic eight',
    choices: ['quick', 'draft', 'traditional'],
  },
  size: { type: 'integer', description: 'Monsters a side (4 by default)', choices: [4, 5] },
} as const;

export const POSITION_OPTION = {
  type: 'text',
  description: 'Start an unrated match from a position in notation. You play the side to act',
  maxLength: 1000,
} as const;

type SetUp = ValuesOf<typeof TEAM_OPTIONS & { position: typeof POSITION_OPTION }>;

function readPosition(text: string): string {
  const position = parsePosition(text);
  if (!position.ok) throw new Refusal(plain(position.reason));
  if (outcome(position.value)) throw new Refusal('That position is already finished. Give one that can be played on.');
  return makePosition(position.value);
}

export function readSetUp({ teams, size, position }: SetUp): Pick<Terms, 'teams' | 'size' | 'position'> {
  if (position !== undefined && (teams || size)) {
    throw new Refusal('A position brings its own teams. Give `position`, or else `teams` and `size`.');
  }
  if (teams === 'traditional' && size === 5) {
    throw new Refusal('The eight traditional monsters make only four a side. For five, choose `quick` or `draft`.');
  }
  return { teams: teams ?? 'quick', size: size ?? 4, position: position === undefined ? null : readPosition(position) };
}

export async function checkRoomFor(context: Context, people: readonly { id: string; name: string }[]): Promise<void> {
  for (const { id, name } of people) {
    if ((await context.records.count(MATCH, playingTag(id))) < MOST_UNFINISHED) continue;
    const who = id === context.user.id ? 'You have' : `${plain(name)} has`;
    throw new Refusal(
      `${who} ${MOST_UNFINISHED} unfinished matches here, which is the limit. One must end first: see ${context.commandLink('dejarik matches')}.`,
    );
  }
}

export function startFor(chance: Chance, { teams, size, position }: Terms): Match['start'] {
  if (position) return position;
  if (teams === 'draft') return { size, first: pick(chance, SIDES), picks: [] };
  return makePosition(quickDeal(chance, { size, traditional: teams === 'traditional' }));
}

export function seated(start: Match['start'], first: Player, second: Player): Match['players'] {
  return startOf({ start, actions: [] }).turn === 'gold'
    ? { gold: first, blue: second }
    : { gold: second, blue: first };
}
