import { EventEmitter, once } from 'node:events';
import { GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';
import { pushRecent } from './recent.ts';
import { shardOf } from './snowflakes.ts';

const REPLAYABLE_EVENTS = 500;

/** One shard's stream of events. It outlives its connection, so that the shard can resume. */
export class Session extends EventEmitter<{ change: [] }> {
  readonly id: string;
  readonly shard: number;
  readonly shardCount: number;
  socket?: WebSocket;
  #hasEnded = false;
  #sequence = 0;
  #confirmed = 0;
  readonly #sent: string[] = [];

  constructor(id: string, [shard, shardCount]: [number, number], socket: WebSocket) {
    super();
    this.setMaxListeners(0);
    this.id = id;
    this.shard = shard;
    this.shardCount = shardCount;
    this.#attach(socket);
  }

  serves(guildId: string | undefined): boolean {
    return shardOf(guildId, this.shardCount) === this.shard;
  }

  send(name: string, data: object): void {
    const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: name, s: ++this.#sequence, d: data });
    pushRecent(this.#sent, frame, REPLAYABLE_EVENTS);
    this.socket?.send(frame);
  }

  /** Replays what came after `sequence`, unless that is no longer known. */
  resume(socket: WebSocket, sequence: number): boolean {
    const missed = this.#sequence - sequence;
    if (missed < 0 || missed > this.#sent.length) return false;
    this.#attach(socket);
    for (const frame of this.#sent.slice(this.#sent.length - missed)) socket.send(frame);
    this.send('RESUMED', {});
    this.emit('change');
    return true;
  }

  /** Closes the connection with a code, or cuts it with none. */
  disconnect(code?: number): void {
    if (code) this.socket?.close(code);
    else this.socket?.terminate();
    this.socket = undefined;
    this.emit('change');
  }

  end(): void {
    this.#hasEnded = true;
    this.emit('change');
  }

  /** Resolves when the shard has read all that was sent so far, after resuming if need be, or never will. */
  async delivered(): Promise<void> {
    const mark = this.#sequence;
    while (!this.#hasEnded && this.#confirmed < mark) {
      // A pong cannot overtake the events that went before its ping.
      this.socket?.ping(String(mark));
      await once(this, 'change');
    }
  }

  #attach(socket: WebSocket): void {
    this.socket = socket;
    socket.on('pong', (mark) => {
      this.#confirmed = Math.max(this.#confirmed, Number(String(mark)));
      this.emit('change');
    });
    socket.on('close', () => {
      if (this.socket === socket) this.socket = undefined;
    });
  }
}
