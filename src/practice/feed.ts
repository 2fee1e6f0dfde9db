import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import type { Change } from './protocol.ts';
import type { Room } from './room.ts';
import { messageView } from './views/message.ts';
import { tableView } from './views/table.ts';

/** Keeps each open page up to date: the whole table at first, then every change. */
export class Feed {
  revision = 0;
  readonly #room: Room;
  readonly #pages = new WebSocketServer({ noServer: true, maxPayload: 1024 });

  constructor(room: Room) {
    this.#room = room;
    room.discord.messages
      .on('change', (message) => this.#broadcast({ kind: 'message', message: messageView(room, message) }))
      .on('delete', ({ id }) => this.#broadcast({ kind: 'delete', id }));
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    this.#pages.handleUpgrade(request, socket, head, (page) => {
      page.on('error', () => page.terminate());
      page.send(this.#frame({ kind: 'table', table: tableView(this.#room) }));
    });
  }

  close(): void {
    for (const page of this.#pages.clients) page.terminate();
  }

  #broadcast(change: Change): void {
    this.revision++;
    const frame = this.#frame(change);
    for (const page of this.#pages.clients) page.send(frame);
  }

  #frame(change: Change): string {
    return JSON.stringify({ ...change, revision: this.revision });
  }
}
