import type { Card } from '../../src/discord/card.ts';
import type { Scope } from '../../src/discord/context.ts';
import type { Message } from '../../src/discord/message.ts';
import { clip, mention, plain } from '../../src/discord/text.ts';
import { openStrike } from '../../src/engine/d6/fight/attack.ts';
import { kindOfStrike, reactionOpenTo } from '../../src/engine/d6/fight/defence.ts';
import { foesOf } from '../../src/engine/d6/fight/fighters.ts';
import type { Fight, Fighter } from '../../src/engine/d6/fight/state.ts';
import type { Stored } from '../../src/store/kind.ts';
import { seats } from '../gm/seat.ts';
import { attackEmbed } from './attack-embed.ts';
import { type FightRecord, fights } from './record.ts';
import { fightRows } from './rows.ts';
import { summaryEmbed, trackerEmbed } from './tracker-embed.ts';
import { awaitedFighter, shortName } from './wording.ts';

/** The tracker, or the attack while one is waiting for an answer. */
export const fightCard: Card<FightRecord> = { kind: fights, copies: 'delete', render };

/** The same card, when the last copy has become the record of an attack or of a fight, and must stay. */
export const fightCardBeside: Card<FightRecord> = { ...fightCard, copies: 'keep' };

async function render(scope: Scope, stored: Stored<FightRecord>): Promise<Message> {
  const { fight } = stored.data;
  if (fight.over) return { embeds: [summaryEmbed(fight)] };
  const embeds = [fight.attack && openStrike(fight) ? attackEmbed(fight, fight.attack) : trackerEmbed(fight)];
  const components = fightRows(stored);
  const fighter = awaitedFighter(fight);
  if (!fighter) {
    const gathering = 'Players, press **Join**. The GM adds the foes, and then rolls initiative.';
    return { content: fight.round === 0 ? gathering : 'Nobody is left standing.', embeds, components };
  }
  const userId = fighter.playerId ?? (await scope.records.get(seats, stored.id))?.data.userId;
  const content = `${userId ? mention(userId) : 'GM'}, ${promptFor(fight, fighter)}`;
  return { content, ping: userId ? [userId] : [], embeds, components };
}

function promptFor(fight: Fight, fighter: Fighter): string {
  const name = `**${shortName(fighter)}**`;
  const strike = openStrike(fight);
  switch (strike?.stage) {
    case undefined:
      return `it is ${name}'s turn.${foesOf(fight, fighter).length === 0 ? ' No foe is left standing.' : ''}`;
    case 'skill':
      return `which skill does ${name} use for ${plain(clip(strike.weapon.name, 40))}? You are asked only once.`;
    case 'react': {
      const mayBeFull = reactionOpenTo(fighter, kindOfStrike(fight, strike), true) !== undefined;
      const full = mayBeFull ? ' A full one adds to it instead, but is your only action.' : '';
      return `does ${name} react? That takes an action, and its roll replaces the difficulty for the round.${full}`;
    }
    case 'reaction':
      return `does ${name} add a Character Point before the attack is rolled?`;
    case 'attack':
      return `${name} has missed. Add a Character Point?`;
    case 'resistance':
      return `${name} is hit. Add a Character Point to resist?`;
  }
}
