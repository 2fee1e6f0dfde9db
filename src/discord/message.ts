import type { APIActionRowComponent, APIComponentInMessageActionRow, APIEmbed } from 'discord.js';

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Upload {
  /** An embed shows it as `attachment://NAME`. */
  name: string;
  bytes: Buffer;
  /** Alt text. */
  description?: string;
}

/** A whole message: an edit replaces all that was there. */
export interface Message {
  content?: string;
  embeds?: APIEmbed[];
  components?: Row[];
  files?: Upload[];
  /** The only people who may be pinged. Each must also be mentioned in `content`. */
  ping?: string[];
  /** Shown to the person who asked, and to nobody else. */
  private?: boolean;
}
