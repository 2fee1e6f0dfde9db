import type { Answer } from './answer.ts';
import { Refusal } from './answer.ts';
import type { Context } from './context.ts';
import { type Command, type Control, type Feature, unknownControl } from './feature.ts';
import type { Suggestion } from './options.ts';
import type { Wish } from './request.ts';
import { routeNameOf } from './route.ts';

/** Finds the handler for what was asked. */
export class Handlers {
  private readonly commands = new Map<string, Command>();
  private readonly controls = new Map<string, Control>();

  constructor(features: Feature[]) {
    for (const { command, controls = [] } of features) {
      if ('run' in command) this.commands.set(command.name, command);
      else for (const sub of command.subcommands) this.commands.set(`${command.name} ${sub.name}`, sub);
      for (const control of controls) {
        if (this.controls.has(control.name)) throw new Error(`Two controls are named ${control.name}.`);
        this.controls.set(control.name, control);
      }
    }
  }

  /** A name for logs and metrics. */
  nameOf(wish: Wish): string {
    if (wish.type === 'control') return this.controls.get(routeNameOf(wish.customId))?.name ?? 'unknown';
    if (!this.commands.has(wish.name)) return 'unknown';
    return wish.type === 'command' ? `/${wish.name}` : `/${wish.name} autocomplete`;
  }

  async answer(context: Context, wish: Exclude<Wish, { type: 'autocomplete' }>): Promise<Answer> {
    if (wish.type === 'control') {
      const control = this.controls.get(routeNameOf(wish.customId));
      if (!control) throw unknownControl();
      return control.run(context, wish.customId, wish.input);
    }
    const command = this.commands.get(wish.name);
    if (!command)
      throw new Refusal(`This version of Holotable has no such command. See ${context.commandLink('help')}.`);
    return command.run(context, wish.values as never);
  }

  async suggest(
    context: Context,
    { name, focused, typed }: Extract<Wish, { type: 'autocomplete' }>,
  ): Promise<Suggestion[]> {
    const option = this.commands.get(name)?.options?.[focused];
    return option?.type === 'text' && option.suggest ? option.suggest(context, typed[focused] ?? '', typed) : [];
  }
}
