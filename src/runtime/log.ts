import { type DestinationStream, destination, type Logger, pino } from 'pino';

/** One JSON object a line. No token and no user's text is ever passed to it. */
export function createLog(level: string, stream: DestinationStream = standardOutput()): Logger {
  return pino({ level, base: undefined, serializers: { err: describeError } }, stream);
}

/** A log that cannot be written, as on a full disk, is dropped: it must not take the bot with it. */
function standardOutput(): DestinationStream {
  return destination({ sync: true, maxLength: 2 ** 20 }).on('error', () => {});
}

/** Errors from Discord, the database and parsers quote tokens and what people wrote, so only safe parts are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  if (error.cause instanceof Error) return describeError(error.cause);
  const { code, status } = error as { code?: unknown; status?: unknown };
  const firstLine = error.message.split('\n', 1)[0] ?? '';
  const message = firstLine.replace(/"[^"]*"/g, '"…"').replace(/[\w.-]{40,}/g, '…');
  const at = error.stack?.split('\n').filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line));
  return { type: error.name, message, code, status, at: at?.map((line) => line.trim()) };
}
