import { Piscina } from 'piscina';
import { now, shareOfTime } from './clock.ts';
import { type Tasks, tasks, warmUp } from './tasks.ts';

export interface WorkerData {
  readonly threads: number;
  /** Shared with the pool, which keeps in it the number of quick requests that are not yet answered. */
  readonly unanswered: Int32Array;
}

export interface Request {
  readonly task: keyof Tasks;
  readonly input: unknown;
  readonly askedAt: number;
  /** How long after it was asked for the answer is due. A thread's own start is not counted. */
  readonly ms: number;
}

const { threads, unanswered }: WorkerData = Piscina.workerData;

warmUp();
const readyAt = now();

function answer({ task, input, askedAt, ms }: Request): unknown {
  const clock = shareOfTime(Math.max(askedAt, readyAt) + ms, () => Math.ceil(Atomics.load(unanswered, 0) / threads));
  return tasks[task](input as never, clock);
}

// The name is all that Piscina tells a load balancer about a request.
export { answer as quick, answer as slow };
