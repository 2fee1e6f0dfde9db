import type { APIEmbed } from 'discord.js';
import { COLOURS } from '../../src/discord/colours.ts';
import { capitalised, clipLines, mention, plain } from '../../src/discord/text.ts';
import { FORCE_POINT } from '../../src/engine/d6/check.ts';
import { bandReached, formatDifficulty, succeeds } from '../../src/engine/d6/difficulty.ts';
import { hitOf } from '../../src/engine/d6/hit.ts';
import { formatNotation, notationTotal } from '../../src/engine/d6/notation.ts';
import { totalOf } from '../../src/engine/d6/roll.ts';
import { describeHealth } from '../../src/engine/d6/wounds.ts';
import { checkName, describeCheck, describeDice, describeNotationDice, describeWildOne } from './dice-text.ts';
import { maySeeDice, type Purpose, type RollRecord, type Side } from './record.ts';

const ROOM = 3800;

const RULINGS = {
  switch: 'The GM switched the wild 1.',
  refund: 'The GM undid the spending, and the points are back.',
} as const;

interface Face {
  title: string;
  lines: (string | false | undefined)[];
  colour: keyof typeof COLOURS;
}

/** The roll as this viewer may see it, or else as the whole channel may. */
export function rollEmbed(roll: RollRecord, viewerId?: string): APIEmbed {
  const { title, lines, colour } = faceOf(roll, viewerId);
  const shown = [roll.label && `*${plain(roll.label)}*`, ...lines].filter((line): line is string => Boolean(line));
  return { title, description: clipLines(shown, ROOM), color: COLOURS[colour] };
}

function faceOf({ purpose, sides }: RollRecord, viewerId?: string): Face {
  const [first, second] = sides as [Side, Side];
  switch (purpose.type) {
    case 'check':
      return judged(first, totalOfSide(first), purpose.difficulty, detailsOf(first, viewerId), true);
    case 'notation': {
      const details = [
        `${formatNotation(purpose.roll)}: ordinary dice, no Wild Die`,
        describeNotationDice(purpose.roll),
      ];
      return judged(first, notationTotal(purpose.roll), purpose.difficulty, details, false);
    }
    case 'opposed':
      return opposed(first, second, viewerId);
    case 'call':
      return called(purpose, sides, viewerId);
    case 'damage':
      return damaged(purpose, first, second, viewerId);
    case 'attack':
      return { title: 'An attack', lines: [], colour: 'plain' };
  }
}

function judged(side: Side, total: number, difficulty: number | undefined, details: string[], inBands: boolean): Face {
  const title = `${plain(side.name)} rolls ${total}`;
  if (difficulty === undefined) {
    const band = inBands && bandReached(total);
    return { title, lines: [...details, band && `Enough for any ${band} task.`], colour: 'plain' };
  }
  const success = succeeds(total, difficulty);
  const margin = total === difficulty ? 'Meets' : `${Math.abs(total - difficulty)} ${success ? 'over' : 'short of'}`;
  return {
    title: `${title}: ${success ? 'success' : 'failure'}`,
    lines: [...details, `${margin} the difficulty of ${inBands ? formatDifficulty(difficulty) : difficulty}.`],
    colour: success ? 'good' : 'bad',
  };
}

function opposed(first: Side, second: Side, viewerId?: string): Face {
  const lines = [...sideLines(first, viewerId), ...sideLines(second, viewerId)];
  if (!second.attempt) {
    return { title: `${plain(first.name)} against ${plain(second.name)}`, lines, colour: 'waiting' };
  }
  const [winner, loser] = [first, second].sort((a, b) => totalOfSide(b) - totalOfSide(a)) as [Side, Side];
  const [high, low] = [totalOfSide(winner), totalOfSide(loser)];
  const title = high === low ? `A tie at ${high}` : `${plain(winner.name)} wins, ${high} to ${low}`;
  return { title, lines, colour: 'plain' };
}

function called({ what, difficulty }: Purpose<'call'>, sides: Side[], viewerId?: string): Face {
  const verdict = (side: Side): string => {
    if (difficulty === undefined) return '';
    return succeeds(totalOfSide(side), difficulty) ? ' ✅ success' : ' ❌ failure';
  };
  const results = sides.map((side) => ({ head: sideHead(side) + verdict(side), details: detailsOf(side, viewerId) }));
  const full = results.flatMap(({ head, details }) => [head, ...details]);
  return {
    title: callTitle(what),
    lines: [
      difficulty !== undefined && `Difficulty ${formatDifficulty(difficulty)}`,
      ...(full.join('\n').length < ROOM - 300 ? full : results.map(({ head }) => head)),
      sides.length === 0 && 'Nobody has rolled yet.',
    ],
    colour: 'plain',
  };
}

export function callTitle(what: string): string {
  return `The GM calls for ${plain(capitalised(what))}`;
}

function damaged(purpose: Purpose<'damage'>, victim: Side, damage: Side | undefined, viewerId?: string): Face {
  const { total, kind, stun, applied, undone } = purpose;
  const name = plain(victim.name);
  const lines = [
    `**${capitalised(kind)} damage${stun ? ', set to stun' : ''}: ${total}**`,
    ...(damage ? detailsOf(damage, viewerId) : []),
    ...sideLines(victim, viewerId),
  ];
  if (!victim.attempt) return { title: `${name} is hit`, lines, colour: 'waiting' };
  const margin = total - totalOfSide(victim);
  const hit = hitOf(margin, stun);
  lines.push(margin < 0 ? `The damage falls ${-margin} short.` : `The damage is ${margin} over: ${hit}.`);
  if (undone) return { title: `The GM undid the hit on ${name}`, lines, colour: 'plain' };
  if (!applied) return { title: `${name} is about to be ${hit}`, lines, colour: 'waiting' };
  const state = hit === 'unhurt' || hit === 'knocked out' ? hit : describeHealth(applied.after);
  return { title: `${name} is ${state}`, lines, colour: hit === 'unhurt' ? 'good' : 'bad' };
}

function sideLines(side: Side, viewerId?: string): string[] {
  if (side.attempt) return [sideHead(side), ...detailsOf(side, viewerId)];
  return [`**${plain(side.name)}** has yet to roll${side.userId && `: ${mention(side.userId)}`}`];
}

function sideHead(side: Side): string {
  return `**${plain(side.name)}: ${totalOfSide(side)}**`;
}

function detailsOf(side: Side, viewerId?: string): string[] {
  if (!side.attempt) return [];
  const { check, roll } = side.attempt;
  if (!maySeeDice(side, viewerId)) return [`${checkName(check)}, rolled in secret`];
  const isOnPaper = !side.sheetId && roll.points.length > 0;
  return [
    describeCheck(check),
    describeDice(roll),
    describeWildOne(roll),
    side.paidForcePoint && `A ${FORCE_POINT} came off the sheet.`,
    isOnPaper && 'There is no sheet here, so mark the points off by hand.',
    side.ruling && RULINGS[side.ruling],
  ].filter((line): line is string => Boolean(line));
}

export function totalOfSide({ attempt }: Side): number {
  return attempt ? totalOf(attempt.roll) : 0;
}
