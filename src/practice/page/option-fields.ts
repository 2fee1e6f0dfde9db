import type { Act, Choice, CommandView, Entry, OptionView } from '../protocol.ts';
import { byId, make } from './dom.ts';
import type { Draft } from './line.ts';
import { fileEntry, send } from './server.ts';
import { hideSuggestions, suggest, suggestLater } from './suggestions.ts';

const panel = byId('options');

/** A box for each option of the command that is being typed. */
export class OptionFields {
  readonly command: CommandView;
  readonly #boxes = new Map<OptionView, HTMLInputElement>();
  /** As in Discord, a suggestion shows its name and sends its value. */
  readonly #picked = new Map<OptionView, Choice>();
  readonly #elements: HTMLElement[];
  readonly #onEdit: (draft: Draft) => void;

  constructor(command: CommandView, onEdit: (draft: Draft) => void) {
    this.command = command;
    this.#onEdit = onEdit;
    const heading = make('p', '', make('b', '', `/${command.name}`), ` ${command.description}`);
    this.#elements = [heading, ...command.options.map((option) => this.#drawField(option))];
    this.draw();
  }

  draw(): void {
    panel.replaceChildren(...this.#elements);
  }

  show({ values }: Draft): void {
    for (const [{ name, takesFile }, box] of this.#boxes) if (!takesFile) box.value = values[name] ?? '';
  }

  /** Moves to the first required option that is empty, and returns it. */
  focusMissing(): OptionView | undefined {
    const [option, box] = [...this.#boxes].find(([{ isRequired }, { value }]) => isRequired && !value.trim()) ?? [];
    box?.focus();
    return option;
  }

  suggestFor(option: OptionView): void {
    const box = this.#boxes.get(option) as HTMLInputElement;
    const heading = `${option.name}: ${option.description}`;
    const pick = (choice: Choice): void => {
      box.value = choice.label;
      this.#picked.set(option, choice);
      this.#reportEdit();
      hideSuggestions();
    };
    const fits = ({ label, value }: Choice): boolean =>
      `${label} ${value}`.toLowerCase().includes(simplified(box.value));
    if (option.hasAutocomplete) suggestLater(heading, () => this.#autocomplete(option), pick);
    else suggest(heading, option.choices.filter(fits), pick);
  }

  async act(): Promise<Act> {
    const options: Record<string, Entry> = this.#texts();
    for (const [{ name }, { files }] of this.#boxes) if (files?.[0]) options[name] = await fileEntry(files[0]);
    return { kind: 'command', name: this.command.name, options };
  }

  async #autocomplete({ name: focused }: OptionView): Promise<Choice[]> {
    const { choices = [] } = await send({
      kind: 'autocomplete',
      name: this.command.name,
      options: this.#texts(),
      focused,
    });
    return choices;
  }

  #texts(): Record<string, string> {
    const meaning = (option: OptionView, text: string): string => {
      const isMeant = (choice?: Choice): boolean =>
        choice !== undefined && simplified(choice.label) === simplified(text);
      return [this.#picked.get(option), ...option.choices].find(isMeant)?.value ?? text;
    };
    return Object.fromEntries(this.#typed().map(([option, { value }]) => [option.name, meaning(option, value)]));
  }

  #typed(): [OptionView, HTMLInputElement][] {
    return [...this.#boxes].filter(([{ takesFile }]) => !takesFile);
  }

  #reportEdit(): void {
    const values = Object.fromEntries(this.#typed().map(([{ name }, { value }]) => [name, value]));
    this.#onEdit({ command: this.command, values });
  }

  #drawField(option: OptionView): HTMLElement {
    const { name, description, isRequired, takesFile } = option;
    const box = Object.assign(make('input', ''), {
      type: takesFile ? 'file' : 'text',
      autocomplete: 'off',
      ariaLabel: name,
    });
    this.#boxes.set(option, box);
    box.onfocus = (): void => (takesFile ? hideSuggestions() : this.suggestFor(option));
    box.oninput = (): void => {
      this.#reportEdit();
      // From a file's box, Enter would open the chooser again instead of sending.
      if (takesFile) byId('line').focus();
      else this.suggestFor(option);
    };
    const label = make('label', takesFile ? 'wide' : '', make('span', isRequired ? 'required' : '', name), box);
    return Object.assign(label, { title: description });
  }
}

function simplified(text: string): string {
  return text.trim().replace(/^@/, '').toLowerCase();
}
