import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import type { RequestData } from 'discord.js';
import type { Payload } from './payload.ts';

const PICTURE_TYPES: Record<string, string> = { '.jpg': 'image/jpeg', '.gif': 'image/gif' };

/**
 * A payload as a request. discord.js would put its files in Blobs and streams, which only a full garbage collection
 * frees, so a busy bot would hold on to hundreds of pictures that it had already sent.
 */
export function requestOf({ body, files = [] }: Partial<Payload>): RequestData {
  if (files.length === 0) return { body };
  const boundary = randomUUID();
  const part = (names: string, type: string, content: Buffer): Buffer[] => [
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${names}\r\nContent-Type: ${type}\r\n\r\n`),
    content,
    Buffer.from('\r\n'),
  ];
  const uploads = files.flatMap(({ name, bytes }, index) => {
    const names = `name="files[${index}]"; filename="${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
    return part(names, PICTURE_TYPES[extname(name)] ?? 'application/octet-stream', bytes);
  });
  const json = part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(body)));
  return {
    body: Buffer.concat([...uploads, ...json, Buffer.from(`--${boundary}--\r\n`)]),
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
    passThroughBody: true,
  };
}
