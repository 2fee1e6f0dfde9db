import type { CommandView, OptionView } from '../protocol.ts';

/** A command as far as it has been typed. */
export interface Draft {
  command: CommandView;
  values: Record<string, string>;
  /** The option that the end of the line is in. */
  current?: OptionView;
  /** Text that no option can take. */
  stray?: string;
}

/** Reads `/roll 4D+2 jump difficulty: 15`. Text before any `name:` goes to the first option that is not named. */
export function parseLine(line: string, commands: readonly CommandView[]): Draft | undefined {
  for (const command of commands) {
    const start = new RegExp(`^\\s*/${command.name.replaceAll(' ', '\\s+')}(?!\\S)`, 'i').exec(line);
    if (start) return readOptions(command, line.slice(start[0].length));
  }
  return undefined;
}

function readOptions(command: CommandView, text: string): Draft {
  const typed = command.options.filter(({ takesFile }) => !takesFile);
  const names = new RegExp(`\\s(${typed.map(({ name }) => name).join('|')}):`, 'i');
  const [leading = '', ...pairs] = typed.length > 0 ? text.split(names) : [text];
  const values: Draft['values'] = {};
  let current: OptionView | undefined;
  for (let at = 0; at < pairs.length; at += 2) {
    current = typed.find(({ name }) => name === pairs[at]?.toLowerCase()) as OptionView;
    values[current.name] = pairs[at + 1]?.trim() ?? '';
  }
  const unnamed = typed.find(({ name }) => !Object.hasOwn(values, name));
  if (unnamed && leading.trim()) values[unnamed.name] = leading.trim();
  if (leading.trim() || unnamed === command.options[0]) current ??= unnamed;
  return { command, values, current, stray: (!unnamed && leading.trim()) || undefined };
}

export function makeLine({ command, values }: Draft): string {
  const filled = command.options.filter(({ name }) => values[name]?.trim());
  return `${[`/${command.name}`, ...filled.map(({ name }) => `${name}: ${values[name]?.trim()}`)].join(' ')} `;
}

/** The commands that have every word typed so far, those that begin with it first. */
export function matchingCommands(line: string, commands: readonly CommandView[]): CommandView[] {
  const typed = line.trim().slice(1).toLowerCase();
  const begins = ({ name }: CommandView): number => Number(name.startsWith(typed));
  return commands
    .filter(({ name }) => typed.split(/\s+/).every((word) => name.includes(word)))
    .sort((one, other) => begins(other) - begins(one));
}
