import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/runtime/paths.ts';

const FOLDER = packagePath('data', 'droid');

/**
 * Keeps the result of each numbered piece of work in data/droid, so that a stopped script carries on from there.
 * Delete that folder after changing the work or the droid.
 */
export function resumable<Value>(name: string, work: (index: number) => Value): (index: number) => Value {
  mkdirSync(FOLDER, { recursive: true });
  const file = join(FOLDER, `${name}.jsonl`);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  const done = new Map<number, Value>(lines.map((line) => JSON.parse(line)));
  return (index) => {
    if (done.has(index)) return done.get(index) as Value;
    const value = work(index);
    done.set(index, value);
    appendFileSync(file, `${JSON.stringify([index, value])}\n`);
    return value;
  };
}
