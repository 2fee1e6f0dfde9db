export type Label = string | RegExp;

/** The item that has this very name, or else the only one whose name contains it. A pattern takes its first match. */
export function findByLabel<Item>(items: readonly Item[], label: Label, namesOf: (item: Item) => string[]): Item {
  const having = (test: (name: string) => boolean) => items.filter((item) => namesOf(item).some(test));
  const exact = having((name) => (typeof label === 'string' ? name === label : label.test(name)));
  const partial = typeof label === 'string' ? having((name) => name.includes(label)) : [];
  const found = exact[0] ?? (partial.length === 1 ? partial[0] : undefined);
  if (found !== undefined) return found;
  const offered = items.map((item) => namesOf(item)[0]).join(' | ') || 'nothing';
  throw new Error(`${partial.length > 1 ? 'More than one thing' : 'Nothing'} is called "${label}" among: ${offered}`);
}
