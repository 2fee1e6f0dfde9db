import { make } from './dom.ts';

const FORMATS: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS = [
  { unit: 'year', seconds: 31_536_000 },
  { unit: 'month', seconds: 2_592_000 },
  { unit: 'day', seconds: 86_400 },
  { unit: 'hour', seconds: 3600 },
  { unit: 'minute', seconds: 60 },
] as const;

const RELATIVE = new Intl.RelativeTimeFormat('en');

/** A time in one of Discord's formats. */
export function drawTime(ms: number, format: string): HTMLTimeElement {
  const date = new Date(ms);
  const text = format === 'R' ? fromNow(ms) : date.toLocaleString(undefined, FORMATS[format]);
  const title = date.toLocaleString(undefined, FORMATS.F);
  return Object.assign(make('time', format === 'R' ? 'relative' : '', text), { dateTime: date.toISOString(), title });
}

export function refreshRelativeTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
    const text = fromNow(Date.parse(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}

function fromNow(ms: number): string {
  const ahead = (ms - Date.now()) / 1000;
  const { unit, seconds } = UNITS.find((each) => Math.abs(ahead) >= 0.95 * each.seconds) ?? {
    unit: 'second',
    seconds: 1,
  };
  return RELATIVE.format(Math.round(ahead / seconds), unit);
}
