import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Choice, Named, OptionView, TableView } from '../protocol.ts';
import type { Room } from '../room.ts';
import { OPTION_MENTIONS } from '../stand-in/app/options.ts';
import type { Choice as CommandChoice, CommandOption } from '../stand-in/limits/commands.ts';
import { memberOf } from '../stand-in/world.ts';
import { mentionChoices } from './controls.ts';
import { messageView } from './message.ts';

const BOOLEANS = ['True', 'False'].map((name) => ({ name, value: name }));

export function tableView(room: Room): TableView {
  const { discord, guild, channel } = room;
  const offered = new Map(room.seats.flatMap((seat) => room.appOf(seat).commands).map((each) => [each.name, each]));
  return {
    channel: named(channel),
    bot: named(discord.world.bot),
    roles: guild.roles.map(named),
    seats: room.seats.map((seat) => ({
      ...named(seat),
      managesServer: memberOf(guild, seat).managesServer,
      commands: room.appOf(seat).commands.map(({ name }) => name),
    })),
    commands: [...offered.values()]
      .sort((one, other) => one.name.localeCompare(other.name))
      .map(({ name, description, options }) => ({
        name,
        description,
        options: options.map((option) => optionView(room, option)),
      })),
    messages: discord.messages.in(channel).map((message) => messageView(room, message)),
  };
}

export function choiceView({ name, value }: CommandChoice): Choice {
  return { label: name, value: String(value) };
}

function optionView(room: Room, option: CommandOption): OptionView {
  const fixed = option.type === OptionType.Boolean ? BOOLEANS : option.choices;
  return {
    name: option.name,
    description: option.description,
    isRequired: Boolean(option.required),
    takesFile: option.type === OptionType.Attachment,
    hasAutocomplete: Boolean(option.autocomplete),
    choices: fixed?.map(choiceView) ?? mentionChoices(room, OPTION_MENTIONS[option.type]),
  };
}

function named({ id, name }: Named): Named {
  return { id, name };
}
