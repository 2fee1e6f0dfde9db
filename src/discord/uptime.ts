import { z } from 'zod';
import { DAY } from '../runtime/time.ts';
import { revised, save } from '../store/changes.ts';
import type { Shards } from '../store/driver.ts';
import type { Kind } from '../store/kind.ts';
import { commitTo, Records, type Store } from '../store/records.ts';
import { SYSTEM_TABLE, shardKeyOf } from '../store/table-id.ts';

/** Longer than the longest clock. */
const KEEP_OUTAGES = 30 * DAY;
const MOST_OUTAGES = 500;

const logSchema = z.object({
  shardCount: z.number(),
  lastSeen: z.number(),
  outages: z.array(z.object({ from: z.number(), to: z.number() })),
});
type ShardLog = z.infer<typeof logSchema>;

const shardLogs: Kind<ShardLog> = {
  name: 'uptime',
  format: 1,
  schema: logSchema,
  tags: () => ['all'],
  rank: ({ lastSeen }) => lastSeen,
};

/** Records when each shard could not be played on, so that nobody's clock is charged for it. */
export class Uptime {
  private readonly records: Records;
  /** The shards that have been up without a break since their last beat. */
  private readonly unbroken = new Set<number>();

  constructor(
    private readonly store: Store,
    private readonly shards: Shards,
  ) {
    this.records = new Records(store, SYSTEM_TABLE);
  }

  interrupt(shardId: number): void {
    this.unbroken.delete(shardId);
  }

  /** Notes that a shard is up now. After a break, the time since its last beat becomes an outage. */
  async beat(shardId: number): Promise<void> {
    try {
      const known = await this.records.get(shardLogs, String(shardId));
      const log = await this.currentLog(shardId);
      const stored = known ? revised(known, log) : this.records.create(shardLogs, String(shardId), log);
      await commitTo(this.store, SYSTEM_TABLE, save(stored));
      this.unbroken.add(shardId);
    } catch (error) {
      this.interrupt(shardId);
      throw error;
    }
  }

  async downtimeSince(tableId: string, time: number): Promise<number> {
    const { outages } = await this.currentLog(shardKeyOf(tableId) % this.shards.count);
    return outages.reduce((sum, { from, to }) => sum + Math.max(0, to - Math.max(from, time)), 0);
  }

  private async currentLog(shardId: number): Promise<ShardLog> {
    const now = this.store.now();
    const unbroken = this.unbroken.has(shardId);
    const shardCount = this.shards.count;
    let last = (await this.records.get(shardLogs, String(shardId)))?.data;
    // With a new shard count the servers are dealt out afresh, so any shard's history is as good as another's.
    if (last?.shardCount !== shardCount) last = (await this.records.find(shardLogs, 'all', { limit: 1 }))[0]?.data;
    const outages = (last?.outages ?? []).filter(({ to }) => to > now - KEEP_OUTAGES);
    if (last && !unbroken && now > last.lastSeen) outages.push({ from: last.lastSeen, to: now });
    return { shardCount, lastSeen: now, outages: outages.slice(-MOST_OUTAGES) };
  }
}
