import type { Act, Entry, Outcome, Update } from '../protocol.ts';
import { byId } from './dom.ts';
import { currentSeat } from './state.ts';

const RECONNECT_AFTER = 1000;

let pending = 0;

/** Passes on each update when the one before has been drawn, and reconnects by itself. */
export function followUpdates(draw: (update: Update) => Promise<void>): void {
  const socket = new WebSocket(`ws://${location.host}/updates`);
  let drawn = Promise.resolve();
  socket.onmessage = ({ data }): void => {
    const update: Update = JSON.parse(data);
    byId('offline').hidden = true;
    drawn = drawn.then(async () => {
      await draw(update).catch(reportError);
      document.body.dataset.revision = String(update.revision);
    });
  };
  socket.onclose = (): void => {
    byId('offline').hidden = false;
    setTimeout(() => followUpdates(draw), RECONNECT_AFTER);
  };
}

/** Does something in the current seat's name. It can be given while its files are still being read. */
export async function send(act: Act | Promise<Act>): Promise<Outcome> {
  const seatId = currentSeat().id;
  document.body.dataset.pending = String(++pending);
  try {
    const body = JSON.stringify({ seatId, act: await act });
    const response = await fetch('/act', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
    return await response.json();
  } catch (error) {
    return { error: error instanceof FileError ? error.message : 'The practice table is not answering.' };
  } finally {
    document.body.dataset.pending = String(--pending);
  }
}

class FileError extends Error {}

const MAX_FILE_BYTES = 10 * 2 ** 20;

export function fileEntry(file: File): Promise<Entry> {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES) throw new FileError(`${file.name} is over Discord's limit of 10 MiB.`);
    const reader = new FileReader();
    reader.onload = (): void => resolve({ name: file.name, base64: String(reader.result).split(',')[1] ?? '' });
    reader.onerror = (): void => reject(new FileError(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
