import { ComponentType } from 'discord.js';
import { z } from 'zod';
import { componentId, customId, filledSelect, haveDistinctIds, optionList, stringSelect } from './components.ts';
import { optionalText, words } from './text.ts';

const anyInput = z.object({ id: componentId, custom_id: customId, required: z.boolean().nullish() });

const textInput = anyInput
  .extend({
    type: z.literal(ComponentType.TextInput),
    style: z.literal([1, 2]),
    label: optionalText(45),
    min_length: z.int().min(0).max(4000).default(0),
    max_length: z.int().min(1).max(4000).default(4000),
    value: optionalText(4000),
    placeholder: optionalText(100),
  })
  .refine((input) => input.min_length <= input.max_length, 'min_length is over max_length')
  .refine(
    ({ value, min_length, max_length }) => !value || (value.length >= min_length && value.length <= max_length),
    'The value does not fit min_length and max_length',
  );

const fileUpload = anyInput.extend({
  type: z.literal(ComponentType.FileUpload),
  min_values: z.int().min(0).max(10).default(1),
  max_values: z.int().min(1).max(10).default(1),
  file_types: z.array(z.string()).max(10).nullish(),
});

const radioGroup = anyInput.extend({ type: z.literal(ComponentType.RadioGroup), options: optionList(2, 10) });

const checkboxGroup = anyInput.extend({
  type: z.literal(ComponentType.CheckboxGroup),
  options: optionList(1, 10),
  min_values: z.int().min(0).max(10).default(1),
  max_values: z.int().min(1).max(10).default(10),
});

const checkbox = anyInput.extend({ type: z.literal(ComponentType.Checkbox), default: z.boolean().nullish() });

const input = z
  .discriminatedUnion('type', [textInput, stringSelect, filledSelect, fileUpload, radioGroup, checkboxGroup, checkbox])
  .refine((each) => !('disabled' in each && each.disabled), 'Nothing in a modal can be disabled')
  .refine(
    (each) => !('min_values' in each) || each.min_values > 0 || each.required === false,
    'A required input cannot have min_values 0',
  )
  .refine((each) => !('label' in each && each.label), 'An input inside a label has no label of its own');

const label = z.object({
  type: z.literal(ComponentType.Label),
  id: componentId,
  label: words(45),
  description: optionalText(100),
  component: input,
});

const textDisplay = z.object({ type: z.literal(ComponentType.TextDisplay), id: componentId, content: words(4000) });

export const modal = z.object({
  custom_id: customId,
  title: words(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay], 'A modal holds labels and text displays'))
    .min(1)
    .max(5)
    .refine(
      (parts) => haveDistinctIds([...parts, ...parts.flatMap((part) => ('component' in part ? [part.component] : []))]),
      'Component custom id and id cannot be duplicated',
    ),
});

export type Modal = z.infer<typeof modal>;
export type ModalField = z.infer<typeof label>;
export type ModalInput = z.infer<typeof input>;
