import type { StandIn } from '../../src/practice/stand-in/index.ts';
import type { Interaction } from '../../src/practice/stand-in/interaction.ts';

/** One of Discord's error codes, or another way for the bot to fall short. */
export type Problem = number | 'unanswered' | 'logged-error';

const PINO_ERROR = 50;

/** Watches for what should fail a test even though none of its assertions looks for it. */
export class Problems {
  /** Everything that the bot has logged. */
  readonly logs: Record<string, any>[] = [];
  readonly #discord: StandIn;
  readonly #interactions: Interaction[] = [];
  readonly #tolerated = new Set<Problem>();

  constructor(discord: StandIn) {
    this.#discord = discord;
  }

  readonly tolerate = (...problems: Problem[]): void => {
    for (const problem of problems) this.#tolerated.add(problem);
  };

  watch(interaction: Interaction): void {
    this.#interactions.push(interaction);
  }

  /** Takes a line of the bot's log. */
  write(line: string): void {
    if (line.startsWith('{')) this.logs.push(JSON.parse(line));
  }

  assertNone(): void {
    const { rest, messages } = this.#discord;
    const refused = rest.refusals
      .filter(({ refusal }) => !this.#tolerated.has(refusal!.code))
      .map(({ method, path, refusal }) => `Refused with ${refusal!.code}: ${refusal!.reason} (${method} ${path})`);
    const unanswered = this.#interactions
      .filter(({ callbackType, originalId }) => !callbackType || messages.get(originalId)?.isThinking)
      .map(({ action }) => `Left unanswered: ${action.user.name}'s ${action.name}`);
    const logged = this.logs
      .filter(({ level }) => level === 'error' || level === 'fatal' || level >= PINO_ERROR)
      .map((entry) => `The bot logged: ${entry.msg} ${entry.err?.stack ?? JSON.stringify(entry)}`);
    const found = [
      ...refused,
      ...(this.#tolerated.has('unanswered') ? [] : unanswered),
      ...(this.#tolerated.has('logged-error') ? [] : logged),
    ];
    if (found.length > 0) throw new Error(`${found.join('\n')}\nIf the test means this to happen, call tolerate().`);
  }
}
