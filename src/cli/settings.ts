import { type Config, readConfig } from '../runtime/config.ts';
import { readEnvFile } from '../runtime/env-file.ts';

/** The environment wins over `.env`. */
export function loadConfig(): Config {
  return readConfig({ ...readEnvFile(), ...process.env });
}
