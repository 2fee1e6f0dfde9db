import { z } from 'zod';

/** Text that must be there. Discord trims it first, so spaces alone will not do. */
export function words(max: number): z.ZodString {
  return z.string().trim().min(1).max(max);
}

export function optionalText(max: number): z.ZodOptional<z.ZodNullable<z.ZodString>> {
  return z.string().max(max).nullish();
}

export const snowflake = z.string().regex(/^\d{1,20}$/);

export function areDistinct(values: readonly unknown[]): boolean {
  const present = values.filter((value) => value !== undefined && value !== null);
  return new Set(present).size === present.length;
}

export function totalLength(texts: readonly (string | null | undefined)[]): number {
  return texts.reduce((total, text) => total + (text?.length ?? 0), 0);
}
