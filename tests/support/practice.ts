import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { seededChance } from '../../src/engine/chance.ts';
import { type PracticeOptions, startPractice } from '../../src/practice/index.ts';
import { packagePath } from '../../src/runtime/paths.ts';
import { scripted } from './dice.ts';
import { openApiCheck } from './openapi.ts';
import { Problems } from './problems.ts';
import { scratchFolder } from './scratch.ts';

export type PracticeTestOptions = Partial<PracticeOptions> & { seed?: number | string };

/** The practice table on a free port, with its page freshly built. It fails a test for what `openTable` would. */
export async function openPractice({ seed = 1, ...options }: PracticeTestOptions = {}) {
  const folder = scratchFolder();
  execFileSync(process.execPath, [packagePath('scripts', 'build-page.mjs'), folder]);
  const faces: number[] = [];
  let problems: Problems | undefined;
  // The clock stands still, so that a slow machine never misses the three seconds.
  let time = Date.now();
  const practice = await startPractice({
    port: 0,
    pageFolder: folder,
    checkBody: openApiCheck(),
    databaseUrl: join(folder, 'practice.db'),
    log: pino({}, { write: (line) => problems?.write(line) }),
    now: () => time,
    chance: scripted(faces, seededChance(seed)),
    workers: 1,
    rateLimit: false,
    ...options,
  });
  problems = new Problems(practice.discord);
  onTestFinished(async () => {
    await practice.stop();
    problems?.assertNone();
  });
  return {
    ...practice,
    tolerate: problems.tolerate,
    dice: (...next: number[]) => void faces.push(...next),
    async advance(ms: number) {
      time += ms;
      await practice.bot.runDueJobs();
    },
  };
}
