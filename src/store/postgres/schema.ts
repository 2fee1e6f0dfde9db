import { isNotNull } from 'drizzle-orm';
import { bigint, customType, doublePrecision, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';

/** Sorts byte by byte as SQLite's text does, whatever the server's locale. */
const name = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });
const NUMBER = { mode: 'number' } as const;
const key = { tableId: name('table_id').notNull(), kind: name('kind').notNull(), id: name('id').notNull() };

export const records = pgTable(
  'records',
  {
    ...key,
    version: integer('version').notNull(),
    format: integer('format').notNull(),
    data: text('data').notNull(),
    createdAt: bigint('created_at', NUMBER).notNull(),
    expiresAt: bigint('expires_at', NUMBER),
  },
  (row) => [
    primaryKey({ columns: [row.tableId, row.kind, row.id] }),
    index('records_by_expiry').on(row.expiresAt).where(isNotNull(row.expiresAt)),
  ],
);

export const tags = pgTable(
  'tags',
  { ...key, tag: name('tag').notNull(), rank: doublePrecision('rank').notNull() },
  (row) => [
    primaryKey({ columns: [row.tableId, row.kind, row.id, row.tag] }),
    index('tags_by_rank').on(row.tag, row.kind, row.tableId, row.rank, row.id),
  ],
);

export const jobs = pgTable(
  'jobs',
  {
    ...key,
    shardKey: bigint('shard_key', NUMBER).notNull(),
    dueAt: bigint('due_at', NUMBER).notNull(),
    attempts: integer('attempts').notNull(),
    lease: text('lease'),
  },
  (row) => [primaryKey({ columns: [row.tableId, row.kind, row.id] }), index('jobs_by_due').on(row.dueAt)],
);

export const receipts = pgTable(
  'receipts',
  { id: name('id').primaryKey(), createdAt: bigint('created_at', NUMBER).notNull() },
  (row) => [index('receipts_by_age').on(row.createdAt)],
);
