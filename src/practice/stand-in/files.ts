import { extname } from 'node:path';
import { ApiError, invalid } from './errors.ts';
import { type Embed, MAX_FILE_BYTES, MAX_FILES, type MessageBody } from './limits/message.ts';

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export interface Attachment extends Upload {
  id: string;
  /** The alt text. */
  description?: string;
}

/** The files of a request, by the `n` of their `files[n]` parts. */
export type Uploads = ReadonlyMap<string, Upload>;

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
  '.txt': 'text/plain; charset=utf-8',
  '.md': 'text/markdown; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.pdf': 'application/pdf',
};

export function contentTypeOf(name: string): string {
  return CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
}

export function isPicture(name: string): boolean {
  return contentTypeOf(name).startsWith('image/');
}

/** What a message ends up with: `listed` is the full list, old and new; without it, uploads are appended. */
export function attach(
  old: readonly Attachment[],
  listed: MessageBody['attachments'],
  uploads: Uploads,
  nextId: () => string,
): Attachment[] {
  const unknown = listed?.findIndex(({ id }) => !uploads.has(id) && !old.some((file) => file.id === id)) ?? -1;
  if (unknown >= 0) throw invalid(`attachments.${unknown}`, 'Attachment data not found');
  const kept = listed ? old.filter((file) => listed.some(({ id }) => id === file.id)) : old;
  if (kept.length + uploads.size > MAX_FILES) throw new ApiError('too-many-files');
  const added = [...uploads].map(([index, { name, bytes }]) => {
    if (bytes.length > MAX_FILE_BYTES) throw new ApiError('file-too-big');
    const details = listed?.find(({ id }) => id === index);
    return { id: nextId(), name: details?.filename ?? name, bytes, description: details?.description ?? undefined };
  });
  return [...kept, ...added];
}

/** The upload that an `attachment://` address names. */
export function fileAt(url: string | undefined, files: readonly Attachment[]): Attachment | undefined {
  return files.find(({ name }) => url === `attachment://${name}` && /^[\w.-]+$/.test(name) && isPicture(name));
}

export function pictureUrls(embeds: readonly Embed[]): string[] {
  return embeds.flatMap(({ image, thumbnail }) => [image?.url ?? [], thumbnail?.url ?? []].flat());
}

/** The files that are shown below a message, not inside its embeds. */
export function looseFiles(embeds: readonly Embed[], files: readonly Attachment[]): Attachment[] {
  const embedded = pictureUrls(embeds).map((url) => fileAt(url, files));
  return files.filter((file) => !embedded.includes(file));
}
