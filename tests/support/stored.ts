import type { Driver, Rows } from '../../src/store/driver.ts';

export type AllRows = { [Type in keyof Rows]: Rows[Type][] };

/** Everything in a database, as of one moment. */
export async function allRows(driver: Driver): Promise<AllRows> {
  const found: AllRows = { records: [], tags: [], jobs: [], receipts: [] };
  for await (const { type, rows } of driver.dump()) (found[type] as unknown[]).push(...rows);
  return found;
}
