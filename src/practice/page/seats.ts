import type { Seat } from '../protocol.ts';
import { drawAvatar } from './avatar.ts';
import { button, byId, make } from './dom.ts';
import { scrollToEnd } from './scroll.ts';
import { currentSeat, state, takeSeat } from './state.ts';

/** How many pings each seat has had since it was last taken. */
const pings = new Map<string, number>();

export function markPinged(seatIds: string[]): void {
  const others = seatIds.filter((id) => id !== currentSeat().id);
  for (const id of others) pings.set(id, (pings.get(id) ?? 0) + 1);
  if (others.length > 0) showSeats();
}

export function showSeats(): void {
  // A seat that was pinged is shown the newest messages, where the ping is.
  if (pings.delete(currentSeat().id)) scrollToEnd();
  byId('seats').replaceChildren(...state.table.seats.map(drawSeat));
}

export function takeSeatByKey(event: KeyboardEvent): void {
  const seat = state.table?.seats[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
  if (!event.altKey || !seat || document.querySelector('dialog')) return;
  event.preventDefault();
  takeSeat(seat);
}

function drawSeat(seat: Seat, index: number): HTMLElement {
  const count = pings.get(seat.id);
  const element = button(
    'seat',
    () => takeSeat(seat),
    drawAvatar(seat.id),
    make('span', 'seat-name', seat.name, seat.managesServer && make('small', '', 'Manage Server')),
    count !== undefined && Object.assign(make('span', 'ping', String(count)), { title: `${seat.name} was pinged` }),
    make('kbd', '', String(index + 1)),
  );
  return Object.assign(element, { ariaPressed: String(seat === currentSeat()) });
}
