import type { EmbedView, FileView, MessageView } from '../protocol.ts';
import type { Room } from '../room.ts';
import { type Attachment, fileAt, isPicture, looseFiles } from '../stand-in/files.ts';
import type { Embed } from '../stand-in/limits/message.ts';
import type { Message } from '../stand-in/messages.ts';
import { timeOf } from '../stand-in/snowflakes.ts';
import { controlView } from './controls.ts';

export function messageView(room: Room, message: Message): MessageView {
  const { id, cause, embeds, files } = message;
  return {
    id,
    authorId: message.author.id,
    time: timeOf(id),
    content: message.content,
    embeds: embeds.map((embed) => embedView(embed, files)),
    files: looseFiles(embeds, files).map(fileView),
    rows: message.components.map((row) => row.components.map((control) => controlView(room, control))),
    pinged: message.pinged.map((user) => user.id),
    onlyFor: message.onlyFor?.id,
    isThinking: Boolean(message.isThinking),
    isEdited: message.editedAt !== undefined,
    cause: cause && { userId: cause.user.id, commandName: cause.commandName },
    replyTo: message.replyTo,
  };
}

/** A picture from anywhere but the message's own files is left out, as the page loads nothing from the network. */
function embedView(embed: Embed, files: readonly Attachment[]): EmbedView {
  const [image, thumbnail] = [embed.image, embed.thumbnail].map((picture) => fileAt(picture?.url, files));
  return {
    color: embed.color ?? undefined,
    author: embed.author?.name,
    title: embed.title ?? undefined,
    description: embed.description ?? undefined,
    fields: embed.fields ?? [],
    image: image && fileView(image),
    thumbnail: thumbnail && fileView(thumbnail),
    footer: embed.footer?.text,
    timestamp: embed.timestamp ?? undefined,
  };
}

function fileView({ id, name, bytes, description }: Attachment): FileView {
  const url = `/files/${id}/${encodeURIComponent(name)}`;
  return { name, url, size: bytes.length, isPicture: isPicture(name), description };
}
