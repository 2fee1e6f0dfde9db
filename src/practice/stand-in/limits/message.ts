import { MessageFlags } from 'discord.js';
import { z } from 'zod';
import { rows } from './components.ts';
import { optionalText, snowflake, totalLength, words } from './text.ts';

export const MAX_FILES = 10;
export const MAX_FILE_BYTES = 10 * 2 ** 20;
export const MAX_REQUEST_BYTES = 25 * 2 ** 20;

const picture = z.object({ url: z.string().regex(/^(https?|attachment):\/\/\S+$/, 'Not a well formed URL') });

const embed = z.object({
  title: optionalText(256),
  description: optionalText(4096),
  url: z.url().nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: words(256) }).nullish(),
  footer: z.object({ text: words(2048) }).nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
  fields: z
    .array(z.object({ name: words(256), value: words(1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

/** An embed's texts in reading order. */
export function textsOf({ author, title, description, fields, footer }: Embed): string[] {
  const ofFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...ofFields, footer?.text].filter((text): text is string => !!text?.trim());
}

const embeds = z
  .array(embed.refine((each) => textsOf(each).length > 0 || each.image || each.thumbnail, 'An embed cannot be empty'))
  .max(10)
  .refine((all) => totalLength(all.flatMap(textsOf)) <= 6000, 'Embed size exceeds maximum size of 6000');

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
  })
  .refine(
    (allowed) => !(['users', 'roles'] as const).some((kind) => allowed.parse?.includes(kind) && allowed[kind]?.length),
    'A kind in parse cannot also be listed by id',
  );

const SETTABLE_FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

export const messageBody = z.object({
  content: optionalText(2000),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), filename: optionalText(1024), description: optionalText(1024) }))
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine(
      (flags) => (flags & ~SETTABLE_FLAGS) === 0,
      'A flag cannot be set, or is Components V2, which is not modelled',
    )
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;
export type AllowedMentions = z.infer<typeof allowedMentions>;
