type Shape = Record<string, 'text' | 'number'>;

export type Params<Of extends Shape> = { [Name in keyof Of]: Of[Name] extends 'number' ? number : string };

/** The format of a family of `custom_id`s: `name:first:second`. Posted buttons outlive releases, so it never changes. */
export interface Route<Of extends Shape = Shape> {
  name: string;
  id(params: Params<Of>): string;
  parse(customId: string): Params<Of> | undefined;
}

export function route<const Of extends Shape>(name: string, shape: Of): Route<Of> {
  const names = Object.keys(shape);
  return {
    name,
    id: (params) => [name, ...names.map((key) => encodePart(String(params[key])))].join(':'),
    parse(customId) {
      const parts = customId.split(':').slice(1).map(decodePart);
      if (parts.length !== names.length) return undefined;
      const entries = names.map((key, at) => [key, shape[key] === 'number' ? Number(parts[at]) : parts[at]]);
      return entries.some(([, value]) => Number.isNaN(value)) ? undefined : Object.fromEntries(entries);
    },
  };
}

export function routeNameOf(customId: string): string {
  return customId.split(':', 1)[0] as string;
}

function encodePart(part: string): string {
  return part.replaceAll('%', '%25').replaceAll(':', '%3A');
}

function decodePart(part: string): string {
  return part.replaceAll('%3A', ':').replaceAll('%25', '%');
}
