import { existsSync } from 'node:fs';
import { isPostgres } from '../runtime/config.ts';
import { HostError } from '../runtime/host-error.ts';
import { packagePath } from '../runtime/paths.ts';
import type { Driver } from './driver.ts';
import { noDatabase } from './migrations.ts';

/** PostgreSQL's codes for a wrong user, a wrong password and a database that does not exist. */
const WRONG_SETTINGS = ['28000', '28P01', '3D000'];

/** Opens the database, making it if need be, and brings it up to date. Only the kind in use is loaded. */
export async function openDriver(url: string, { mustExist = false } = {}): Promise<Driver> {
  try {
    return await (isPostgres(url) ? openPostgres(url, mustExist) : openSqlite(url, mustExist));
  } catch (error) {
    if (error instanceof HostError) throw error;
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    const cause = message.split('\n', 1)[0] || code;
    // The address is not repeated, since it may hold a password.
    if (isPostgres(url)) {
      throw new HostError(`Cannot use PostgreSQL (${cause}): check that it is running, and check DATABASE_URL.`, {
        temporary: !WRONG_SETTINGS.includes(code ?? ''),
      });
    }
    if (code === 'ERR_DLOPEN_FAILED' || message.includes('bindings file')) {
      throw new HostError(
        'SQLite is not built for this Node: run `npm rebuild better-sqlite3`, allowing its install script.',
      );
    }
    throw new HostError(
      `Cannot open the database ${url} (${cause}): set DATABASE_URL to an SQLite file that this user may write.`,
    );
  }
}

async function openSqlite(path: string, mustExist: boolean): Promise<Driver> {
  if (mustExist && !existsSync(path)) throw noDatabase(path);
  const [{ SqliteDriver }, { SqliteFile }] = await Promise.all([
    import('./sqlite/driver.ts'),
    import('./sqlite/file.ts'),
  ]);
  return new SqliteDriver(new SqliteFile(path, packagePath('migrations', 'sqlite')));
}

async function openPostgres(url: string, mustExist: boolean): Promise<Driver> {
  const [{ PostgresDriver }, { connect }] = await Promise.all([
    import('./postgres/driver.ts'),
    import('./postgres/connect.ts'),
  ]);
  return new PostgresDriver(await connect(url, packagePath('migrations', 'postgres'), mustExist));
}
