import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Runnable } from '../commands.ts';
import { AppError } from '../errors.ts';
import type { Upload } from '../files.ts';
import type { CommandOption } from '../limits/commands.ts';
import type { Mentionable, Resolver } from './resolver.ts';

/** What a person puts in an option or a field. People, roles and channels are given by id. */
export type Input = string | number | boolean | Upload;
export type Inputs = Record<string, Input | undefined>;

export const OPTION_MENTIONS: Partial<Record<OptionType, Mentionable[]>> = {
  [OptionType.User]: ['user'],
  [OptionType.Role]: ['role'],
  [OptionType.Channel]: ['channel'],
  [OptionType.Mentionable]: ['user', 'role'],
};

/** A command's `data`, checked as Discord's app checks it. While an option is `focused`, the rest may be unfinished. */
export function commandData(runnable: Runnable, inputs: Inputs, resolver: Resolver, focused?: string): object {
  const unknown = Object.keys(inputs).find((name) => !runnable.options.some((option) => option.name === name));
  if (unknown) throw new AppError(`/${runnable.name} has no option "${unknown}".`);
  const filled = runnable.options.flatMap((option): object[] => {
    const { name, type } = option;
    const input = inputs[name] ?? '';
    if (name === focused) return [{ name, type, value: String(input), focused: true }];
    if (typeof input === 'string' && !input.trim()) {
      if (option.required && !focused) throw new AppError(`/${runnable.name} needs "${name}".`);
      return [];
    }
    try {
      return [{ name, type, value: readOption(option, input, resolver) }];
    } catch (error) {
      if (focused && error instanceof AppError) return [];
      throw error;
    }
  });
  const options = runnable.branches.reduceRight((inner, { name, type }) => [{ name, type, options: inner }], filled);
  const { id, name, type } = runnable.command;
  return { id, name, type, ...(options.length > 0 && { options }), resolved: focused ? undefined : resolver.resolved };
}

function readOption(option: CommandOption, input: Input, resolver: Resolver): string | number | boolean {
  if (option.type === OptionType.Attachment) return resolver.upload(input, option.file_types);
  if (typeof input === 'object') throw new AppError(`"${option.name}" does not take a file.`);
  // An option's box holds one line.
  const text = String(input).replace(/\r?\n/g, ' ').trim();
  const kinds = OPTION_MENTIONS[option.type];
  if (kinds) return resolver.mention(kinds, text);
  if (option.choices?.length) return readChoice(option, text);
  if (option.type === OptionType.Boolean) return readBoolean(option, text);
  return option.type === OptionType.String ? readText(option, text) : readNumber(option, text);
}

function readChoice({ name, choices = [] }: CommandOption, text: string): string | number {
  const choice =
    choices.find(({ value }) => String(value) === text) ??
    choices.find((each) => each.name.toLowerCase() === text.toLowerCase());
  if (!choice) throw new AppError(`"${name}" is one of: ${choices.map((each) => each.name).join(', ')}.`);
  return choice.value;
}

function readBoolean({ name }: CommandOption, text: string): boolean {
  if (!/^(true|false)$/i.test(text)) throw new AppError(`"${name}" is True or False.`);
  return text.toLowerCase() === 'true';
}

function readText({ name, min_length = 0, max_length = 6000 }: CommandOption, text: string): string {
  if (text.length < min_length) throw new AppError(`"${name}" takes at least ${min_length} characters.`);
  if (text.length > max_length) throw new AppError(`"${name}" takes at most ${max_length} characters.`);
  return text;
}

function readNumber({ name, type, min_value = -Infinity, max_value = Infinity }: CommandOption, text: string): number {
  const value = Number(text);
  if (type === OptionType.Integer && !Number.isSafeInteger(value)) throw new AppError(`"${name}" is a whole number.`);
  if (!Number.isFinite(value)) throw new AppError(`"${name}" is a number.`);
  if (value < min_value) throw new AppError(`"${name}" is at least ${min_value}.`);
  if (value > max_value) throw new AppError(`"${name}" is at most ${max_value}.`);
  return value;
}
