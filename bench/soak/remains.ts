import { features } from '../../commands/index.ts';
import type { JobRow } from '../../src/store/driver.ts';
import type { Kind, Stored } from '../../src/store/kind.ts';
import { openDriver } from '../../src/store/open.ts';
import { type AllRows, allRows } from '../../tests/support/stored.ts';
import { Tally } from './tally.ts';

/** What is in the database when the soak is over. */
export class Remains {
  readonly receipts: Set<string>;
  readonly jobs: JobRow[];
  readonly kinds = new Tally();
  readonly problems: string[] = [];
  readonly #records: Stored<unknown>[] = [];

  static async of(databaseUrl: string): Promise<Remains> {
    const driver = await openDriver(databaseUrl);
    return new Remains(await allRows(driver).finally(() => driver.close()));
  }

  private constructor({ records, receipts, jobs }: AllRows) {
    this.receipts = new Set(receipts.map(({ id }) => id));
    this.jobs = jobs;
    for (const kind of features.flatMap(({ kinds = [] }) => kinds)) {
      for (const row of records.filter((each) => each.kind === kind.name)) {
        try {
          this.#records.push({ ...row, kind, data: kind.schema.parse(JSON.parse(row.data)) });
          this.kinds.add(kind.name);
        } catch {
          this.problems.push(`The ${kind.name} record ${row.id} cannot be read.`);
        }
      }
    }
  }

  /** The records of this kind that mention a person. */
  of<Data>(kind: Kind<Data>, userId: string): Stored<Data>[] {
    const ofKind = this.#records.filter((record) => record.kind === kind) as Stored<Data>[];
    return ofKind.filter(({ data }) => kind.privacy?.people(data).includes(userId));
  }
}
