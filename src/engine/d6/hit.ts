import { type Health, type Injury, injure, injuryOf } from './wounds.ts';

export type Hit = Injury | 'knocked out';

/** `margin` is damage less resistance. A weapon set to stun treats anything worse than stunned as knocked out. */
export function hitOf(margin: number, setToStun: boolean): Hit {
  const injury = injuryOf(margin);
  return setToStun && injury !== 'unhurt' && injury !== 'stunned' ? 'knocked out' : injury;
}

/** Being knocked out leaves no wound. */
export function healthAfter(health: Health, hit: Hit): Health {
  return hit === 'knocked out' ? health : injure(health, hit);
}
