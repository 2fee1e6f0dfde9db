import type { APIEmbed } from 'discord.js';
import { COLOURS } from '../../src/discord/colours.ts';
import { clip, clipLines, plain, timestamp } from '../../src/discord/text.ts';
import { codeOf } from '../../src/engine/d6/check.ts';
import { makeCode } from '../../src/engine/d6/code.ts';
import { formatNotation, notationTotal } from '../../src/engine/d6/notation.ts';
import type { Stored } from '../../src/store/kind.ts';
import { checkName } from '../roll/dice-text.ts';
import { totalOfSide } from '../roll/embeds.ts';
import type { RollRecord, Side } from '../roll/record.ts';

const MOST_SIDES_LISTED = 4;

/** A line for each roll, newest first. */
export function recentEmbed(title: string, recent: Stored<RollRecord>[], playerId?: string): APIEmbed {
  const lines = recent.flatMap(({ data: roll, createdAt }) => {
    const results = roll.sides
      .filter(({ userId }) => !playerId || userId === playerId)
      .flatMap((side) => resultOf(roll, side));
    if (results.length === 0) return [];
    const more = results.length > MOST_SIDES_LISTED ? '; …' : '';
    const label = roll.label && ` · ${plain(clip(roll.label, 40))}`;
    return `${results.slice(0, MOST_SIDES_LISTED).join('; ')}${more}${label} · ${timestamp(createdAt)}`;
  });
  return { title, description: clipLines(lines, 3500) || 'There are none in this channel yet.', color: COLOURS.plain };
}

function resultOf({ purpose }: RollRecord, side: Side): string[] {
  const name = plain(clip(side.name, 30));
  if (purpose.type === 'notation') {
    return [`${name}: ${clip(formatNotation(purpose.roll), 30)} **${notationTotal(purpose.roll)}**`];
  }
  if (!side.attempt) return [];
  const { check } = side.attempt;
  const code = side.keeperId ? '' : makeCode(codeOf(check));
  return [`${name}: ${`${checkName(check)} ${code}`.trim()} **${totalOfSide(side)}**`];
}
