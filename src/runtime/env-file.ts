import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { HostError } from './host-error.ts';

/** The variables of the working folder's `.env`, if it has one. */
export function readEnvFile(path = '.env'): Record<string, string> {
  try {
    return parse(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT') return {};
    throw new HostError(`Cannot read ${path} (${code}): make it a file that this user may read.`);
  }
}
