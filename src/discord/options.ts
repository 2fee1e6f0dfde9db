import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { Attachment, Context, Person } from './context.ts';

export interface Suggestion {
  name: string;
  value: string;
}

/** `others` holds the text of the command's other options so far; for a person, their id. */
export type Suggest = (
  context: Context,
  typed: string,
  others: Record<string, string>,
) => Suggestion[] | Promise<Suggestion[]>;

type Choices<Value> = readonly (Value | { name: string; value: Value })[];

export type Option = { description: string; required?: boolean } & (
  | { type: 'text'; maxLength?: number; choices?: Choices<string>; suggest?: Suggest }
  | { type: 'integer'; min?: number; max?: number; choices?: Choices<number> }
  | { type: 'boolean' | 'person' | 'role' | 'file' }
);

export type Options = Record<string, Option>;

interface Values {
  text: string;
  integer: number;
  boolean: boolean;
  person: Person;
  /** The role's id. */
  role: string;
  file: Attachment;
}

export type OptionValue = Values[keyof Values];

type ChoiceValue<Choice> = Choice extends { value: infer Value } ? Value : Choice;
type ValueOf<One extends Option> = One extends { choices: readonly (infer Choice)[] }
  ? ChoiceValue<Choice>
  : Values[One['type']];

/** What a handler receives for these options. */
export type ValuesOf<All extends Options> = {
  [Name in keyof All]: ValueOf<All[Name]> | (All[Name] extends { required: true } ? never : undefined);
};

const TYPES = {
  text: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  person: ApplicationCommandOptionType.User,
  role: ApplicationCommandOptionType.Role,
  file: ApplicationCommandOptionType.Attachment,
} as const;

export function defineOptions(options: Options): APIApplicationCommandBasicOption[] {
  return Object.entries(options).map(([name, option]) => {
    const choices: Choices<string | number> | undefined = 'choices' in option ? option.choices : undefined;
    return {
      name,
      type: TYPES[option.type],
      description: option.description,
      required: option.required,
      choices: choices?.map((choice) =>
        typeof choice === 'object' ? choice : { name: String(choice), value: choice },
      ),
      ...(option.type === 'text' && { max_length: option.maxLength, autocomplete: option.suggest && true }),
      ...(option.type === 'integer' && { min_value: option.min, max_value: option.max }),
    } as APIApplicationCommandBasicOption;
  });
}
