import { Piscina } from 'piscina';
import { type Tasks, tasks, warmUp } from './tasks.ts';

export interface WorkerData {
  readonly threads: number;
  /** Shared with the pool, which keeps in it the number of quick requests that are not yet answered. */
  readonly unanswered: Int32Array;
}

export interface Request {
  readonly task: keyof Tasks;
  readonly input: unknown;
  /** Milliseconds since 1970 by the monotonic clock, which every thread shares. */
  readonly askedAt: number;
  readonly ms: number;
}

const { threads, unanswered }: WorkerData = Piscina.workerData;
const now = (): number => performance.timeOrigin + performance.now();

warmUp();
const readyAt = now();

/** The answer is due `ms` after it was asked for, and what is left of that is shared with all who are waiting. */
function clockFor({ askedAt, ms }: Request): () => boolean {
  const startedAt = now();
  const left = Math.max(askedAt, readyAt) + ms - startedAt;
  return () => (now() - startedAt) * Math.ceil(Atomics.load(unanswered, 0) / threads) >= left;
}

export default function answer(request: Request): unknown {
  return tasks[request.task](request.input as never, clockFor(request));
}
