// What passes between the practice table's server and its page. Both compile this file, so it imports nothing.

export interface Named {
  id: string;
  name: string;
}

export interface Seat extends Named {
  managesServer: boolean;
  /** The names of the commands that this seat is offered. */
  commands: string[];
}

export interface Choice {
  label: string;
  value: string;
  description?: string;
  emoji?: string;
  isChosen?: boolean;
}

export interface OptionView {
  name: string;
  description: string;
  isRequired: boolean;
  takesFile: boolean;
  hasAutocomplete: boolean;
  /** Its fixed choices, or the people or roles that it can name. */
  choices: Choice[];
}

export interface CommandView {
  name: string;
  description: string;
  options: OptionView[];
}

export interface FileView {
  name: string;
  url: string;
  size: number;
  isPicture: boolean;
  description?: string;
}

export interface EmbedView {
  color?: number;
  author?: string;
  title?: string;
  description?: string;
  fields: { name: string; value: string; inline?: boolean | null }[];
  image?: FileView;
  thumbnail?: FileView;
  footer?: string;
  timestamp?: string;
}

export interface ButtonView {
  kind: 'button';
  style: string;
  label: string;
  emoji?: string;
  customId?: string;
  url?: string;
  isDisabled: boolean;
}

export interface SelectView {
  kind: 'select';
  customId: string;
  placeholder: string;
  choices: Choice[];
  min: number;
  max: number;
  isDisabled: boolean;
}

export interface MessageView {
  id: string;
  authorId: string;
  time: number;
  content: string;
  embeds: EmbedView[];
  files: FileView[];
  rows: (ButtonView | SelectView)[][];
  pinged: string[];
  onlyFor?: string;
  isThinking: boolean;
  isEdited: boolean;
  /** Whose action it answers, and with which command. */
  cause?: { userId: string; commandName?: string };
  replyTo?: string;
}

export type InputView =
  | SelectView
  | { kind: 'text'; customId: string; isLong: boolean; value: string; placeholder: string; min: number; max: number }
  | { kind: 'files'; customId: string; max: number }
  | { kind: 'checkbox'; customId: string; isChecked: boolean };

export interface FieldView {
  label: string;
  description?: string;
  isRequired: boolean;
  input: InputView;
}

export interface FormView {
  id: string;
  title: string;
  /** Fields, and Markdown between them. */
  parts: (FieldView | string)[];
}

export interface TableView {
  channel: Named;
  bot: Named;
  seats: Seat[];
  roles: Named[];
  commands: CommandView[];
  messages: MessageView[];
}

export type Change =
  { kind: 'table'; table: TableView } | { kind: 'message'; message: MessageView } | { kind: 'delete'; id: string };

/** `revision` counts the changes so far. */
export type Update = Change & { revision: number };

export type Entry = string | boolean | { name: string; base64: string };

export type Act =
  | { kind: 'say'; text: string }
  | { kind: 'command'; name: string; options: Record<string, Entry> }
  | { kind: 'autocomplete'; name: string; options: Record<string, Entry>; focused: string }
  | { kind: 'use'; messageId: string; customId: string; values: string[] }
  | { kind: 'submit'; formId: string; fields: Record<string, Entry | Entry[]> }
  | { kind: 'dismiss'; messageId: string };

export interface Outcome {
  error?: string;
  form?: FormView;
  choices?: Choice[];
}
