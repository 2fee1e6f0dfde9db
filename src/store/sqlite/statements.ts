import type { Database } from 'better-sqlite3';
import { and, count, desc, eq, getTableColumns, type Placeholder, type SQL, sql, type Table } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/better-sqlite3';
import { hasKey, matches } from '../conditions.ts';
import type { Key, Page, Query, RecordRow, Rows } from '../driver.ts';
import { jobs, receipts, records, tags } from './schema.ts';

type Run<Values> = (values: Values) => { changes: number };

/** The statements that every interaction runs, prepared once. */
export interface Statements {
  get(key: Key): RecordRow | undefined;
  find(query: Query & Page): RecordRow[];
  count(query: Query): number;
  /** Each leaves an existing row as it is, and reports no change. */
  insert: { [Type in keyof Rows]: Run<Rows[Type]> };
  updateRecord: Run<RecordRow>;
  deleteRecord: Run<Key>;
  deleteTags: Run<Key>;
  deleteJob: Run<Key>;
}

const slot = sql.placeholder;
const KEY = { tableId: slot('tableId'), kind: slot('kind'), id: slot('id') };
const EVERYWHERE = { tag: slot('tag'), kind: slot('kind') };
const IN_TABLE = { ...EVERYWHERE, tableId: slot('tableId') };

function slotsFor<Columns extends Table>(table: Columns): Record<keyof Columns['$inferInsert'], Placeholder> {
  const slots = Object.keys(getTableColumns(table)).map((name) => [name, slot(name)]);
  return Object.fromEntries(slots);
}

function runner<Values extends object>(statement: { run: Run<Record<string, unknown>> }): Run<Values> {
  return (values) => statement.run(values as Record<string, unknown>);
}

export function prepareStatements(client: Database): Statements {
  const db = drizzle(client);
  const get = db.select().from(records).where(hasKey(records, KEY)).prepare();
  const [findInTable, findEverywhere] = [IN_TABLE, EVERYWHERE].map((query) =>
    db
      .select(getTableColumns(records))
      .from(tags)
      .innerJoin(records, hasKey(records, tags))
      .where(matches(tags, query))
      .orderBy(desc(tags.rank), desc(tags.id))
      .limit(slot('limit'))
      .offset(slot('offset'))
      .prepare(),
  );
  const [countInTable, countEverywhere] = [IN_TABLE, EVERYWHERE].map((query) =>
    db.select({ rows: count() }).from(tags).where(matches(tags, query)).prepare(),
  );
  const value = (name: keyof RecordRow): SQL => sql`${slot(name)}`;
  return {
    get: (key) => get.get({ ...key }),
    find: (query) => (query.tableId === undefined ? findEverywhere : findInTable)?.all({ ...query }) ?? [],
    count: (query) => (query.tableId === undefined ? countEverywhere : countInTable)?.get({ ...query })?.rows ?? 0,
    insert: {
      records: runner(db.insert(records).values(slotsFor(records)).onConflictDoNothing().prepare()),
      tags: runner(db.insert(tags).values(slotsFor(tags)).onConflictDoNothing().prepare()),
      jobs: runner(db.insert(jobs).values(slotsFor(jobs)).onConflictDoNothing().prepare()),
      receipts: runner(db.insert(receipts).values(slotsFor(receipts)).onConflictDoNothing().prepare()),
    },
    updateRecord: runner(
      db
        .update(records)
        .set({ version: value('version'), format: value('format'), data: value('data'), expiresAt: value('expiresAt') })
        .where(and(hasKey(records, KEY), eq(records.version, sql`${slot('version')} - 1`)))
        .prepare(),
    ),
    deleteRecord: runner(db.delete(records).where(hasKey(records, KEY)).prepare()),
    deleteTags: runner(db.delete(tags).where(hasKey(tags, KEY)).prepare()),
    deleteJob: runner(db.delete(jobs).where(hasKey(jobs, KEY)).prepare()),
  };
}
