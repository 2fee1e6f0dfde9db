import { ComponentType } from 'discord.js';
import { AppError } from '../errors.ts';
import type { Select } from '../limits/components.ts';
import type { Modal, ModalField, ModalInput } from '../limits/modal.ts';
import type { Input } from './options.ts';
import type { Mentionable, Resolver } from './resolver.ts';

/** A modal's fields by `custom_id`. One that is left out keeps what the modal had filled in. */
export type FieldInputs = Record<string, Input | Input[] | undefined>;

type Chooser = Select | Extract<ModalInput, { options: unknown } | { max_values: number }>;

export const SELECT_MENTIONS: Partial<Record<ComponentType, Mentionable[]>> = {
  [ComponentType.UserSelect]: ['user'],
  [ComponentType.RoleSelect]: ['role'],
  [ComponentType.ChannelSelect]: ['channel'],
  [ComponentType.MentionableSelect]: ['user', 'role'],
};

/** The `values` of a select, a group of boxes or a file upload. */
export function chosenValues(name: string, chooser: Chooser, inputs: readonly Input[], resolver: Resolver): string[] {
  const { min_values: min, max_values: max } = 'max_values' in chooser ? chooser : { min_values: 1, max_values: 1 };
  if (inputs.length < min || inputs.length > max || new Set(inputs).size < inputs.length) {
    throw new AppError(`"${name}" takes ${min === max ? min : `${min} to ${max}`}, each at most once.`);
  }
  return inputs.map((input) => {
    if (chooser.type === ComponentType.FileUpload) return resolver.upload(input, chooser.file_types);
    if (!('options' in chooser)) return resolver.mention(SELECT_MENTIONS[chooser.type] ?? [], String(input));
    if (chooser.options.some(({ value }) => value === input)) return String(input);
    throw new AppError(`"${name}" has no option "${input}".`);
  });
}

export function fieldsOf(modal: Modal): ModalField[] {
  return modal.components.filter((part) => part.type === ComponentType.Label);
}

/** A modal submit's `data`, checked as Discord's app checks it. */
export function modalData(modal: Modal, inputs: FieldInputs, resolver: Resolver): object {
  const unknown = Object.keys(inputs).find(
    (id) => !fieldsOf(modal).some(({ component }) => component.custom_id === id),
  );
  if (unknown) throw new AppError(`"${modal.title}" has no field "${unknown}".`);
  const components = modal.components.map((part, index) => {
    const id = part.id ?? 2 * index + 1;
    if (part.type === ComponentType.TextDisplay) return { type: part.type, id };
    const { type, custom_id } = part.component;
    const answer = readField(part, inputs[custom_id], resolver);
    return { type: part.type, id, component: { type, id: part.component.id ?? id + 1, custom_id, ...answer } };
  });
  return { custom_id: modal.custom_id, components, resolved: resolver.resolved };
}

function readField({ label, component }: ModalField, input: FieldInputs[string], resolver: Resolver): object {
  if (component.type === ComponentType.Checkbox) return { value: Boolean(input ?? component.default) };
  const isRequired = component.required !== false;
  if (component.type === ComponentType.TextInput) {
    const { min_length: min, max_length: max } = component;
    const value = String(input ?? component.value ?? '');
    if (isRequired && !value.trim()) throw new AppError(`"${label}" is required.`);
    if (value && (value.length < min || value.length > max)) {
      throw new AppError(`"${label}" takes ${min} to ${max} characters.`);
    }
    return { value };
  }
  const preset = 'options' in component ? component.options.filter((option) => option.default) : [];
  const inputs = input === undefined ? preset.map(({ value }) => value) : [input].flat();
  if (isRequired && inputs.length === 0) throw new AppError(`"${label}" is required.`);
  const values = inputs.length === 0 ? [] : chosenValues(label, component, inputs, resolver);
  return component.type === ComponentType.RadioGroup ? { value: values[0] ?? null } : { values };
}
