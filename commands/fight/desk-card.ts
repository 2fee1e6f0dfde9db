import {
  button,
  buttonRows,
  chunked,
  MOST_OPTIONS,
  type SelectOption,
  selectRow,
} from '../../src/discord/components.ts';
import type { Context } from '../../src/discord/context.ts';
import type { Message } from '../../src/discord/message.ts';
import { clip } from '../../src/discord/text.ts';
import { openStrike } from '../../src/engine/d6/fight/attack.ts';
import { groupOf, orderOf } from '../../src/engine/d6/fight/fighters.ts';
import { type Fight, type Fighter, STANCES, type Stance } from '../../src/engine/d6/fight/state.ts';
import type { Stored } from '../../src/store/kind.ts';
import { attackEmbed } from './attack-embed.ts';
import type { FightRecord } from './record.ts';
import * as routes from './routes.ts';
import { endButton, fighterOption } from './rows.ts';
import { readiness } from './tracker-embed.ts';
import { awaitedFighter, conditionOf, shortName, statusOf } from './wording.ts';

export interface Chosen {
  key: string;
  fighter: number;
  whole: number;
}

const STANCE_OPTIONS: Record<Stance, Omit<SelectOption, 'value'>> = {
  ask: { label: 'Ask when attacked', description: 'Each attack waits for a reaction, and for points' },
  sensible: { label: 'React when it is likely to help', description: 'No attack waits, and no points are spent' },
  never: { label: 'Never react', description: 'No attack waits, and no points are spent' },
};

/** The GM's private controls, over the last attack with its secrets showing. */
export function deskMessage({ user }: Context, { version, data: { key, fight } }: Stored<FightRecord>): Message {
  const awaited = awaitedFighter(fight);
  const canSkip = awaited && openStrike(fight)?.stage !== 'skill';
  const groups = groupOptions(fight);
  return {
    private: true,
    content: "**The GM's desk.** You can also press any control on the fight's card for somebody who has gone quiet.",
    embeds: fight.attack ? [attackEmbed(fight, fight.attack, user.id)] : [],
    components: [
      ...(groups.length > 0
        ? [selectRow(routes.PICK.id({ key, whole: 1, page: 0 }), 'A group: cover, reactions, removal…', groups)]
        : []),
      ...chunked(orderOf(fight).map(fighterOption), MOST_OPTIONS).map((options, page) =>
        selectRow(
          routes.PICK.id({ key, whole: 0, page }),
          page === 0 ? 'A fighter: cover, reactions, removal…' : 'More fighters…',
          options,
        ),
      ),
      ...buttonRows(
        canSkip && button(routes.SKIP.id({ key, version }), `Skip ${clip(awaited.character.name, 20)}`),
        fight.attack && button(routes.UNDO.id({ key, version }), 'Undo this attack'),
        button(routes.ADD.id({ key }), 'Add fighters'),
        endButton(key),
      ),
    ],
  };
}

/** The GM's controls for one fighter or one group. */
export function fightersMessage({ user }: Context, chosen: Chosen, fighters: [Fighter, ...Fighter[]]): Message {
  const [first] = fighters;
  const name = chosen.whole ? `${shortName({ ...first, number: undefined })} ×${fighters.length}` : shortName(first);
  const stances = STANCES.map((value) => ({ ...STANCE_OPTIONS[value], value, default: value === first.stance }));
  return {
    private: true,
    content: `**${name}** · ${statusOf(first) || conditionOf(first)}\n${readiness(first, user.id)}`,
    components: [
      selectRow(routes.STANCE.id(chosen), 'When attacked…', stances),
      ...buttonRows(
        button(routes.COVER.id(chosen), 'Cover or difficulty', { style: 'primary' }),
        fighters.some(({ knockedOut }) => knockedOut) && button(routes.WAKE.id(chosen), 'Wake'),
        button(routes.REMOVE.id(chosen), 'Remove', { style: 'danger' }),
        button(routes.DESK.id(chosen), 'Back'),
      ),
    ],
  };
}

function groupOptions(fight: Fight): SelectOption[] {
  return orderOf(fight).flatMap((fighter) => {
    const group = groupOf(fight, fighter);
    const isLeader = group.length > 1 && group[0] === fighter;
    return isLeader ? [{ label: `${fighter.character.name} ×${group.length}`, value: `group:${fighter.id}` }] : [];
  });
}
