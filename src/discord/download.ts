import { SECOND } from '../runtime/time.ts';
import { Refusal } from './answer.ts';
import type { Attachment } from './context.ts';

const DISCORD_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const TIMEOUT = 10 * SECOND;

/** Fetches an attachment from Discord's own hosts, or from the stand-in at `apiUrl`, and from nowhere else. */
export async function download({ url, size }: Attachment, mostBytes: number, apiUrl?: string): Promise<Buffer> {
  const origins = apiUrl ? [...DISCORD_ORIGINS, new URL(apiUrl).origin] : DISCORD_ORIGINS;
  if (!URL.canParse(url) || !origins.includes(new URL(url).origin)) {
    throw new Refusal('That file is not on Discord. Upload it with the command.');
  }
  const megabytes = Number((mostBytes / 2 ** 20).toFixed(1));
  const tooLarge = new Refusal(`That file is larger than the limit of ${megabytes} MB. Send a smaller one.`);
  if (size > mostBytes) throw tooLarge;
  try {
    const response = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(TIMEOUT) });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of response.body) {
      received += chunk.length;
      if (received > mostBytes) throw tooLarge;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error === tooLarge) throw error;
    throw new Refusal(
      `Discord did not hand over that file (the limit is ${TIMEOUT / SECOND} seconds). Upload it again.`,
    );
  }
}
