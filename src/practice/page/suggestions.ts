import type { Choice } from '../protocol.ts';
import { byId, make } from './dom.ts';
import { drawChoice } from './select.ts';

const list = byId('suggestions');

let items: HTMLElement[] = [];
let highlighted = -1;
let requests = 0;

/** Lists choices above the message box, unless something else is asked for before they arrive. */
export async function suggest(
  heading: string,
  choices: Choice[] | Promise<Choice[]>,
  onPick: (choice: Choice) => void,
): Promise<void> {
  const request = ++requests;
  highlight(-1);
  const arrived = await choices;
  if (request !== requests) return;
  items = arrived.map((choice) =>
    Object.assign(
      drawChoice(choice, () => onPick(choice)),
      { tabIndex: -1 },
    ),
  );
  list.replaceChildren(make('h2', '', heading), ...items);
  list.hidden = false;
  list.scrollTop = 0;
  // The box being typed in keeps the focus.
  list.onmousedown = (event): void => event.preventDefault();
}

export function hideSuggestions(): void {
  requests++;
  items = [];
  highlighted = -1;
  list.hidden = true;
}

/** Picks the highlighted suggestion, or else the first. Returns whether there was one. */
export function pickSuggestion(): boolean {
  const item = items[Math.max(0, highlighted)];
  item?.click();
  return item !== undefined;
}

/** Returns whether the key was the list's to use. */
export function steerSuggestions({ key, shiftKey }: KeyboardEvent): boolean {
  if (list.hidden) return false;
  if (key === 'Escape') hideSuggestions();
  else if (items.length === 0) return false;
  else if (key === 'ArrowDown') highlight((highlighted + 1) % items.length);
  else if (key === 'ArrowUp') highlight((highlighted <= 0 ? items.length : highlighted) - 1);
  else return ((key === 'Tab' && !shiftKey) || (key === 'Enter' && highlighted >= 0)) && pickSuggestion();
  return true;
}

function highlight(index: number): void {
  highlighted = index;
  for (const [at, item] of items.entries()) item.classList.toggle('highlighted', at === index);
  items[index]?.scrollIntoView({ block: 'nearest' });
}
