import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { DAY } from '../runtime/time.ts';
import { cancel, revised, save, schedule } from '../store/changes.ts';
import { BATCH_SIZE, type Shards } from '../store/driver.ts';
import type { Kind } from '../store/kind.ts';
import { commitTo, everyRecord, Records, retryingConflicts, type Store } from '../store/records.ts';
import { shardOf } from '../store/table-id.ts';
import type { Job } from './feature.ts';

const GRACE = 30 * DAY;
const PURGE = 'server.purge';
const ID = 'bot';

const installs: Kind<{ installed: boolean }> = {
  name: 'install',
  format: 1,
  schema: z.object({ installed: z.boolean() }),
  tags: ({ installed }) => (installed ? ['installed'] : []),
};

/** Deletes a server's data 30 days after it removes the bot. */
export class Departures {
  readonly job: Job = {
    name: PURGE,
    run: async ({ tableId }) => {
      if (this.servers.has(tableId)) await this.note(tableId);
      else while (await this.store.driver.purgeTable(tableId, BATCH_SIZE)) await setImmediate();
      return [];
    },
  };

  constructor(
    private readonly store: Store,
    private readonly servers: ReadonlySet<string>,
  ) {}

  /** Stores whether the server has the bot now, and starts or stops its countdown. */
  note(guildId: string): Promise<void> {
    return retryingConflicts(async () => {
      const records = new Records(this.store, guildId);
      const known = await records.get(installs, ID);
      const installed = this.servers.has(guildId);
      if (known?.data.installed === installed) return;
      const record = known ? revised(known, { installed }) : records.create(installs, ID, { installed });
      const countdown = installed ? cancel(PURGE, ID) : schedule(PURGE, ID, this.store.now() + GRACE);
      await commitTo(this.store, guildId, save(record), countdown);
    });
  }

  /** Catches up with the servers that came or went while nobody was listening. */
  async reconcile({ count, ids }: Shards): Promise<void> {
    const changed = new Set(this.servers);
    for await (const { tableId } of everyRecord(this.store, installs, 'installed')) {
      if (!changed.delete(tableId) && ids.includes(shardOf(tableId, count))) changed.add(tableId);
    }
    for (const guildId of changed) {
      await this.note(guildId);
      await setImmediate();
    }
  }
}
