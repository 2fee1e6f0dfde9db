import type { StandIn } from '../../src/practice/stand-in/index.ts';
import { packagePath } from '../../src/runtime/paths.ts';
import { MINUTE } from '../../src/runtime/time.ts';
import { BotProcess } from '../../tests/support/bot-process.ts';
import { Tally } from './tally.ts';
import { waitUntil } from './wait.ts';

const ARGS = ['--import', import.meta.resolve('./crash-workers.mjs'), packagePath('dist', 'src', 'main.js'), 'bot'];
const PINO_ERROR = 50;
/** No fault of the surroundings explains these. */
const SLIPS = ['TypeError', 'RangeError', 'ReferenceError', 'ZodError'];

interface LogEntry {
  level?: number;
  msg?: string;
  count?: number;
  err?: { type: string; message?: string; code?: string; at?: string[] };
}

/** Runs the built bot, one life after another, and reads its log. */
export class Host {
  readonly errors = new Tally();
  readonly problems = new Set<string>();
  /** Undefined while the bot is down. */
  living?: BotProcess;
  isAbandoned = false;
  readonly #discord: StandIn;
  readonly #databaseUrl: string;
  #latest?: BotProcess;
  #workersCrashed = 0;

  constructor(discord: StandIn, databaseUrl: string) {
    this.#discord = discord;
    this.#databaseUrl = databaseUrl;
  }

  async start(): Promise<void> {
    let isReady = false;
    const bot = new BotProcess(this.#discord, {
      args: ARGS,
      env: { DATABASE_URL: this.#databaseUrl, RATE_LIMIT: 'off', WORKERS: '1' },
      onLine: (line) => {
        const entry = line.startsWith('{') ? JSON.parse(line) : {};
        isReady ||= entry.msg === 'ready';
        this.#read(entry);
      },
    });
    this.#latest = bot;
    void bot.exited.then((code) => {
      if (this.living === bot)
        this.problems.add(`The bot exited by itself (${code}):\n${bot.lines.slice(-20).join('\n')}`);
    });
    await waitUntil(
      () => isReady,
      2 * MINUTE,
      () => `the bot to start:\n${bot.lines.join('\n')}`,
    );
    this.living = bot;
  }

  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null | undefined> {
    this.living = undefined;
    return this.#latest?.kill(signal);
  }

  async stop(): Promise<void> {
    const code = await this.kill('SIGTERM');
    if (code !== 0) this.problems.add(`SIGTERM ended the bot with ${code}.`);
  }

  /** Leaves no process behind, and nobody waiting for one. */
  async abandon(): Promise<void> {
    this.isAbandoned = true;
    await this.kill();
  }

  /** Resolves when the bot has logged more errors, which shows that a fault has been felt. */
  async stumbles(count: number): Promise<void> {
    const goal = this.errors.total + count;
    await waitUntil(
      () => this.errors.total >= goal,
      2 * MINUTE,
      () => 'the bot to run into a fault',
    );
  }

  /** Threads start only when the droid has a turn, so this tries until there is one to crash. */
  async crashWorker(): Promise<void> {
    const before = this.#workersCrashed;
    const hasCrashed = (): boolean => {
      if (this.#workersCrashed === before) this.living?.child.kill('SIGUSR2');
      return this.#workersCrashed > before;
    };
    await waitUntil(hasCrashed, 5 * MINUTE, () => 'the droid to start a thread');
  }

  #read({ level = 0, msg = '', count = 0, err }: LogEntry): void {
    if (msg === 'crashed workers') this.#workersCrashed += count;
    if (level >= PINO_ERROR) this.errors.add(err?.code || err?.message?.replace(/ \S*\d.*/, '…') || msg);
    if (SLIPS.includes(err?.type ?? '') || msg === 'unhandled rejection') {
      this.problems.add(`The bot logged "${msg}": ${err?.type}: ${err?.message} ${err?.at?.[0]}`);
    }
  }
}
