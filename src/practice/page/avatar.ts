import { make } from './dom.ts';
import { nameOf, state } from './state.ts';

/** Each seat has a colour of its own, through this class. */
export function colourOf(userId: string): string {
  return `colour-${state.table.seats.findIndex(({ id }) => id === userId) + 1}`;
}

export function drawAvatar(userId: string): HTMLElement {
  if (userId === state.table.bot.id) return Object.assign(make('img', 'avatar'), { src: '/icon.svg', alt: '' });
  const initials = make('span', `avatar ${colourOf(userId)}`, nameOf(userId)?.slice(0, 2));
  return Object.assign(initials, { ariaHidden: 'true' });
}
