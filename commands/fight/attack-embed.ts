import type { APIEmbed } from 'discord.js';
import { COLOURS } from '../../src/discord/colours.ts';
import { capitalised, clip, clipLines, counted, plain } from '../../src/discord/text.ts';
import type { Attempt } from '../../src/engine/d6/attempt.ts';
import { openStrike } from '../../src/engine/d6/fight/attack.ts';
import { difficultyOf, plainDifficulty } from '../../src/engine/d6/fight/defence.ts';
import { fighterOf } from '../../src/engine/d6/fight/fighters.ts';
import type { Attack, Fight, Fighter, Strike } from '../../src/engine/d6/fight/state.ts';
import { hits, injuryFrom } from '../../src/engine/d6/fight/strike.ts';
import { dropsDice, hasWildOne, totalOf } from '../../src/engine/d6/roll.ts';
import { checkName, describeCheck, describeDice } from '../roll/dice-text.ts';
import { maySeeDice } from '../roll/record.ts';
import { shortName } from './wording.ts';

const ROOM = 3600;

const WITHOUT_HIT: Partial<Record<NonNullable<Strike['outcome']>, string>> = {
  'called off': 'called off',
  unable: 'below 1D, so no attack',
  missed: 'a miss',
};

/** The attack so far, as the channel may see it, or as the GM who keeps its secrets may. */
export function attackEmbed(fight: Fight, { strikes }: Attack, viewerId?: string): APIEmbed {
  const open = openStrike(fight);
  const begun = open ? strikes.slice(0, strikes.indexOf(open) + 1) : strikes;
  const toCome = strikes.length - begun.length;
  const blocks = begun.map((strike) => strikeLines(fight, strike, viewerId).join('\n'));
  // The oldest strikes of a long volley shrink to a line each, until the rest fits.
  for (const [place, strike] of begun.slice(0, -1).entries()) {
    if (blocks.join('\n\n').length <= ROOM) break;
    blocks[place] = `${whoAtWhom(fight, strike)}: ${briefOutcome(strike)}`;
  }
  const last = blocks.pop() ?? '';
  const earlier = clipLines(
    blocks.map((block) => (block.includes('\n') ? `${block}\n` : block)),
    Math.max(100, ROOM - last.length),
  );
  return {
    title: titleOf(fight, strikes),
    description: `${earlier}\n${last}`.trim(),
    footer: toCome > 0 ? { text: `${counted(toCome, 'more attack')} to come` } : undefined,
    color: open ? COLOURS.waiting : strikes.some(hits) ? COLOURS.bad : COLOURS.plain,
  };
}

export function titleOf(fight: Fight, strikes: Strike[]): string {
  const [first] = strikes as [Strike];
  const attacker = fighterOf(fight, first.attacker);
  if (strikes.length > 1) return `${shortName({ ...attacker, number: undefined })}: ${strikes.length} attacks`;
  return `${shortName(attacker)} attacks ${shortName(fighterOf(fight, first.target))}`;
}

function strikeLines(fight: Fight, strike: Strike, viewerId?: string): string[] {
  const attacker = fighterOf(fight, strike.attacker);
  const target = fighterOf(fight, strike.target);
  const weapon = `${plain(clip(strike.weapon.name, 40))}${strike.stun ? ', set to stun' : ''}`;
  const rolled = (emoji: string, made: Attempt | undefined, by: Fighter): string | undefined =>
    made && `${emoji} ${rollLine(made, maySeeDice(by, viewerId))}`;
  return [
    fight.attack?.strikes.length === 1 ? weapon : `${whoAtWhom(fight, strike)} · ${weapon}`,
    rolled('💨', strike.reaction, target),
    difficultyLine(fight, strike),
    rolled('🎯', strike.attack, attacker),
    rolled('💥', strike.damage, attacker),
    rolled('🛡️', strike.resistance, target),
    outcomeLine(strike, shortName(target)),
  ].filter((line) => line !== undefined);
}

function whoAtWhom(fight: Fight, { attacker, target }: Strike): string {
  return `**${shortName(fighterOf(fight, attacker))} → ${shortName(fighterOf(fight, target))}**`;
}

function rollLine({ check, roll }: Attempt, isOpen: boolean): string {
  if (!isOpen) return `**${totalOf(roll)}** ${checkName(check)}`;
  const complication = hasWildOne(roll) && !dropsDice(roll) ? ' · a complication!' : '';
  return `**${totalOf(roll)}** ${describeCheck(check)}: ${describeDice(roll)}${complication}`;
}

function difficultyLine(fight: Fight, strike: Strike): string | undefined {
  if (strike.stage === 'react' && !strike.outcome) {
    const { cause, amount } = plainDifficulty(fight, strike);
    return `Difficulty with no reaction: **${amount}** (${cause})`;
  }
  const [only, another] = strike.difficulty;
  if (!only) return undefined;
  const sources = another ? strike.difficulty.map(({ cause, amount }) => `${amount} ${cause}`).join(' + ') : only.cause;
  return `Difficulty **${difficultyOf(strike)}** (${sources})`;
}

function outcomeLine(strike: Strike, target: string): string | undefined {
  const { attack, damage, resistance, outcome, health } = strike;
  if (damage && resistance && outcome !== 'called off') {
    const margin = totalOf(damage.roll) - totalOf(resistance.roll);
    const hit = injuryFrom(strike);
    const isWorse = health && !['unhurt', 'stunned', 'knocked out', health.wound].includes(hit);
    const state = `${outcome ? 'is' : 'will be'} **${hit}**${isWorse ? `, and so **${health.wound}**` : ''}`;
    return `A hit, with damage ${Math.abs(margin)} ${margin < 0 ? 'under' : 'over'} resistance: ${target} ${state}.`;
  }
  if (attack && outcome !== 'called off') return `**A miss**, by ${difficultyOf(strike) - totalOf(attack.roll)}.`;
  return outcome && `**${capitalised(briefOutcome(strike))}.**`;
}

function briefOutcome({ outcome = 'called off' }: Strike): string {
  return WITHOUT_HIT[outcome] ?? `a hit, ${outcome}`;
}
