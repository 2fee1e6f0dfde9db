import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { areDistinct, optionalText, snowflake, words } from './text.ts';

// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no `v` flag, though Node has.
const EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || EMOJI.test(`${name}`) || EMOJI.test(`${name}\uFE0F`), 'Invalid emoji');

export const customId = z.string().min(1).max(100);
export const componentId = z.int().min(0).nullish();

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    id: componentId,
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: optionalText(80),
    emoji: emoji.nullish(),
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().nullish(),
  })
  .refine(({ label, emoji }) => label?.trim() || emoji, 'A button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'A link button has a url, and any other a custom_id',
  );

const option = z.object({
  label: words(100),
  value: z.string().min(1).max(100),
  description: optionalText(100),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

export type SelectOption = z.infer<typeof option>;

export function optionList(min: number, max: number): z.ZodType<SelectOption[]> {
  return z
    .array(option)
    .min(min)
    .max(max)
    .refine((options) => areDistinct(options.map(({ value }) => value)), 'The option value is already used');
}

const anySelect = z
  .object({
    id: componentId,
    custom_id: customId,
    placeholder: optionalText(150),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    disabled: z.boolean().nullish(),
    required: z.boolean().nullish(),
  })
  .refine((select) => select.min_values <= select.max_values, 'min_values is over max_values');

export const stringSelect = anySelect
  .safeExtend({ type: z.literal(ComponentType.StringSelect), options: optionList(1, 25) })
  .refine(({ options, max_values }) => max_values <= options.length, 'max_values is over the number of options')
  .refine(
    ({ options, max_values }) => options.filter((each) => each.default).length <= max_values,
    'More options are chosen by default than max_values',
  );

/** A select whose options Discord fills in. */
export const filledSelect = anySelect.safeExtend({
  type: z.literal([
    ComponentType.UserSelect,
    ComponentType.RoleSelect,
    ComponentType.MentionableSelect,
    ComponentType.ChannelSelect,
  ]),
});

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow, 'Only action rows are modelled, not Components V2'),
    id: componentId,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, filledSelect]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'A select needs a row to itself',
  );

export function haveDistinctIds(components: readonly { id?: number | null; custom_id?: string }[]): boolean {
  return areDistinct(components.map(({ id }) => id || null)) && areDistinct(components.map((each) => each.custom_id));
}

export const rows = z
  .array(row)
  .max(5)
  .refine(
    (all) => haveDistinctIds(all.flatMap((each) => [each, ...each.components])),
    'Component custom id and id cannot be duplicated',
  );

export type Row = z.infer<typeof row>;
export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect | typeof filledSelect>;
