import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import type { Piscina } from 'piscina';
import type { Draft, DraftPick } from '../engine/board/draft.ts';
import type { Action, Outcome, Position, Side } from '../engine/board/position.ts';
import type { Verdict } from './judge.ts';
import { Lane } from './lane.ts';
import { type LevelNumber, THINKING_MS, TOP_LEVEL } from './levels.ts';
import type { Review } from './review.ts';
import type { Choice, Tasks } from './tasks.ts';
import type { Request, WorkerData } from './worker.ts';

type Input<Task extends keyof Tasks> = Parameters<Tasks[Task]>[0];
type Output<Task extends keyof Tasks> = Promise<Awaited<ReturnType<Tasks[Task]>>>;

const HINT_MS = 500;
const IDLE_MS = 120_000;
const NICENESS = 10;
const MOST_QUICK_WAITING_PER_THREAD = 200;
const MOST_SLOW_WAITING = 8;

/** The droid, in worker threads that start when they are needed and end when they are idle. */
export class DroidPool {
  private readonly shared: WorkerData;
  private readonly quick: Lane;
  /** Reviews and replays take seconds. They run one at a time, and pause often for their thread's quick request. */
  private readonly slow = new Lane(1, MOST_SLOW_WAITING);
  private piscina?: Promise<Piscina<Request>>;
  private closed = false;

  constructor(mostThreads: number) {
    this.shared = { threads: mostThreads, unanswered: new Int32Array(new SharedArrayBuffer(4)) };
    this.quick = new Lane(mostThreads, mostThreads * MOST_QUICK_WAITING_PER_THREAD);
  }

  /** The droid's action in an unfinished game. Below the top level, the same seed gives the same action. */
  best(position: Position, level: LevelNumber, seed: string = randomUUID()): Promise<Choice> {
    return this.askQuick('best', { position, level, seed });
  }

  hint(position: Position): Promise<Choice> {
    return this.askQuick('best', { position, level: TOP_LEVEL, seed: 'hint' }, HINT_MS);
  }

  pick(draft: Draft, level: LevelNumber, seed: string = randomUUID()): Promise<DraftPick> {
    return this.askQuick('pick', { draft, level, seed });
  }

  /** Whether the droid, playing this side, agrees to a draw. */
  acceptsDraw(position: Position, side: Side): Promise<boolean> {
    return this.askQuick('acceptsDraw', { position, side });
  }

  /** Whether a legal action in a puzzle still wins in time, and the best defence. `turnsLeft` counts this action. */
  judge(position: Position, action: Action, turnsLeft: number): Promise<Verdict> {
    return this.askQuick('judge', { position, action, turnsLeft });
  }

  /** A puzzle's whole answer: both sides' actions in turn. */
  solve(position: Position, turnsLeft: number): Promise<Action[]> {
    return this.askQuick('solve', { position, turnsLeft });
  }

  review(start: Position, actions: readonly Action[], result?: Outcome): Promise<Review> {
    return this.ask(this.slow, 'review', { start, actions, result });
  }

  /** The match as an animated GIF. */
  replay(start: Position, actions: readonly Action[], result?: Outcome): Promise<Uint8Array> {
    return this.ask(this.slow, 'replay', { start, actions, result });
  }

  /** Ends the threads. Requests that are not yet answered fail. */
  async close(): Promise<void> {
    this.closed = true;
    await (await this.piscina)?.destroy();
  }

  private async askQuick<Task extends keyof Tasks>(task: Task, input: Input<Task>, ms?: number): Output<Task> {
    Atomics.add(this.shared.unanswered, 0, 1);
    try {
      return await this.ask(this.quick, task, input, ms);
    } finally {
      Atomics.sub(this.shared.unanswered, 0, 1);
    }
  }

  private ask<Task extends keyof Tasks>(lane: Lane, task: Task, input: Input<Task>, ms = THINKING_MS): Output<Task> {
    const askedAt = performance.timeOrigin + performance.now();
    return lane.run(async () => {
      if (!this.closed) this.piscina ??= startPiscina(this.shared);
      const piscina = await this.piscina;
      if (!piscina || this.closed) throw new Error('The droid has been shut down.');
      return piscina.run({ task, input, askedAt, ms });
    });
  }
}

async function startPiscina(workerData: WorkerData): Promise<Piscina<Request>> {
  const { Piscina } = await import('piscina');
  const extension = extname(import.meta.filename);
  const piscina = new Piscina<Request>({
    filename: new URL(`./worker${extension}`, import.meta.url).href,
    execArgv: extension === '.ts' ? ['--import', typeScriptLoader()] : [],
    workerData,
    minThreads: 0,
    maxThreads: workerData.threads,
    concurrentTasksPerWorker: 2,
    // Piscina would fill a thread before it started another, and the two requests would then take turns.
    loadBalancer: (_, threads) => {
      const mayShare = threads.length === workerData.threads;
      return (
        threads.find(({ currentUsage }) => currentUsage === 0) ??
        threads.find(({ currentUsage }) => mayShare && currentUsage === 1) ??
        null
      );
    },
    atomics: 'disabled',
    idleTimeout: IDLE_MS,
    niceIncrement: NICENESS,
  });
  // A thread that dies while idle has cost nothing, and the next request starts another.
  return piscina.on('error', () => {});
}

/** For running from source. In a worker, a plain `--import tsx` gives only CommonJS, which searches far more slowly. */
function typeScriptLoader(): string {
  const source = `import { register } from ${JSON.stringify(import.meta.resolve('tsx/esm/api'))}; register();`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}
