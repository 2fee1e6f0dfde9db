/** A band means its highest number. Heroic has none, so it means its lowest. */
export const BANDS = [
  { name: 'Very Easy', number: 5 },
  { name: 'Easy', number: 10 },
  { name: 'Moderate', number: 15 },
  { name: 'Difficult', number: 20 },
  { name: 'Very Difficult', number: 30 },
  { name: 'Heroic', number: 31 },
] as const;

export type BandName = (typeof BANDS)[number]['name'];

export const HIGHEST_DIFFICULTY = 9999;

/** Reads a number or a band's name, in any case and spacing. */
export function parseDifficulty(text: string): number | undefined {
  if (/^\s*\d+\s*$/.test(text)) {
    const number = Number(text);
    return number >= 1 && number <= HIGHEST_DIFFICULTY ? number : undefined;
  }
  return BANDS.find((band) => squeezed(band.name) === squeezed(text))?.number;
}

/** The band in which a difficulty lies. */
export function bandOf(difficulty: number): BandName {
  return BANDS.find((band) => difficulty <= band.number)?.name ?? 'Heroic';
}

/** The hardest band whose number the total reaches. */
export function bandReached(total: number): BandName | undefined {
  return BANDS.findLast((band) => succeeds(total, band.number))?.name;
}

/** `15 (Moderate)` */
export function formatDifficulty(difficulty: number): string {
  return `${difficulty} (${bandOf(difficulty)})`;
}

export function succeeds(total: number, difficulty: number): boolean {
  return total >= difficulty;
}

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[\s_-]/g, '');
}
