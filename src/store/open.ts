import { HostError } from '../runtime/host-error.ts';
import { packagePath } from '../runtime/paths.ts';
import type { Driver } from './driver.ts';
import { SqliteDriver } from './sqlite/driver.ts';
import { SqliteFile } from './sqlite/file.ts';

/** Opens the database and brings it up to date. */
export async function openDriver(url: string): Promise<Driver> {
  try {
    return new SqliteDriver(new SqliteFile(url, packagePath('migrations', 'sqlite')));
  } catch (error) {
    if (error instanceof HostError) throw error;
    const cause = (error as Error).message;
    throw new HostError(
      `Cannot open the database ${url} (${cause}): set DATABASE_URL to an SQLite file that this user may write.`,
    );
  }
}
