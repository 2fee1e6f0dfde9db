import { setImmediate } from 'node:timers/promises';
import { type Change, remove, revised, save } from '../../src/store/changes.ts';
import { type Kind, personTag } from '../../src/store/kind.ts';
import { commitTo, everyRecord, Records, retryingConflicts, type Store } from '../../src/store/records.ts';

interface Entry {
  table: string;
  id: string;
  created: string;
  data: unknown;
}

/** All that is stored about a person, at every table, by kind. */
export async function collect(store: Store, kinds: Kind<unknown>[], userId: string): Promise<Record<string, Entry[]>> {
  const found: Record<string, Entry[]> = {};
  for (const kind of kinds) {
    const entries: Entry[] = [];
    for await (const { tableId, id, createdAt, data } of everyRecord(store, kind, personTag(userId))) {
      entries.push({
        table: tableId,
        id,
        created: new Date(createdAt).toISOString(),
        data: kind.privacy?.exportFor(data, userId),
      });
    }
    if (entries.length > 0) found[kind.name] = entries;
  }
  return found;
}

/** Removes a person from every table, a record at a time, and gives the number of records. It is safe to run again. */
export async function forget(store: Store, kinds: Kind<unknown>[], userId: string): Promise<number> {
  // Listed first, because forgetting a record takes it out of the pages that are being read.
  const mentions: { kind: Kind<unknown>; tableId: string; id: string }[] = [];
  for (const kind of kinds) {
    for await (const { tableId, id } of everyRecord(store, kind, personTag(userId)))
      mentions.push({ kind, tableId, id });
  }
  for (const { kind, tableId, id } of mentions) {
    await retryingConflicts(async () => {
      const stored = await new Records(store, tableId).get(kind, id);
      if (!stored || !kind.privacy) return;
      const rest = kind.privacy.forget(stored.data, userId);
      const change: Change = rest === null ? remove(stored) : save(revised(stored, rest));
      await commitTo(store, tableId, change);
    });
    await setImmediate();
  }
  return mentions.length;
}
