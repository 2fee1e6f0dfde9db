import { isNotNull } from 'drizzle-orm';
import { index, integer, primaryKey, real, sqliteTable, text } from 'drizzle-orm/sqlite-core';

const key = { tableId: text('table_id').notNull(), kind: text('kind').notNull(), id: text('id').notNull() };

export const records = sqliteTable(
  'records',
  {
    ...key,
    version: integer('version').notNull(),
    format: integer('format').notNull(),
    data: text('data').notNull(),
    createdAt: integer('created_at').notNull(),
    expiresAt: integer('expires_at'),
  },
  (row) => [
    primaryKey({ columns: [row.tableId, row.kind, row.id] }),
    index('records_by_expiry').on(row.expiresAt).where(isNotNull(row.expiresAt)),
  ],
);

export const tags = sqliteTable('tags', { ...key, tag: text('tag').notNull(), rank: real('rank').notNull() }, (row) => [
  primaryKey({ columns: [row.tableId, row.kind, row.id, row.tag] }),
  index('tags_by_rank').on(row.tag, row.kind, row.tableId, row.rank, row.id),
]);

export const jobs = sqliteTable(
  'jobs',
  {
    ...key,
    shardKey: integer('shard_key').notNull(),
    dueAt: integer('due_at').notNull(),
    attempts: integer('attempts').notNull(),
    lease: text('lease'),
  },
  (row) => [primaryKey({ columns: [row.tableId, row.kind, row.id] }), index('jobs_by_due').on(row.dueAt)],
);

export const receipts = sqliteTable(
  'receipts',
  { id: text('id').primaryKey(), createdAt: integer('created_at').notNull() },
  (row) => [index('receipts_by_age').on(row.createdAt)],
);
