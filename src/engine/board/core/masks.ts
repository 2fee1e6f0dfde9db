// Here a space is its number in space order, and a set of spaces is a mask with one bit for each.
import { linesFrom, SPACES } from '../spaces.ts';

const LONGEST_RANGE = 5;
const ORBIT = 0xfff;
const WITHIN = new Int32Array((LONGEST_RANGE + 1) << 5);
const BEHIND = new Int32Array(SPACES.length << 5);

// No two lines join the same two spaces within the longest range, so one mask says what a blocker hides.
for (const [from, space] of SPACES.entries()) {
  for (const wholeLine of linesFrom(space)) {
    const line = wholeLine.slice(0, LONGEST_RANGE).map((target) => SPACES.indexOf(target));
    for (const [step, blocker] of line.entries()) BEHIND[(from << 5) | blocker] = maskOf(line.slice(step + 1));
    for (let range = 1; range <= LONGEST_RANGE; range++) {
      WITHIN[(range << 5) | from] = within(from, range) | maskOf(line.slice(0, range));
    }
  }
}

function maskOf(members: number[]): number {
  return members.reduce((mask, member) => mask | (1 << member), 0);
}

/** The first member of a mask. Loops drop it with `mask &= mask - 1`. */
export function firstOf(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function has(mask: number, member: number): boolean {
  return (mask & (1 << member)) !== 0;
}

export function membersOf(mask: number): number[] {
  return mask === 0 ? [] : [firstOf(mask), ...membersOf(mask & (mask - 1))];
}

/** The spaces in a straight line of at most `range` steps, on an empty board. */
export function within(space: number, range: number): number {
  return WITHIN[(range << 5) | space] as number;
}

export function adjacentTo(space: number): number {
  return WITHIN[32 | space] as number;
}

/** The spaces that are in range of this one, and so have it in range, when pieces block the lines. */
export function inRange(space: number, range: number, occupied: number): number {
  let seen = within(space, range);
  if (range === 1) return seen;
  for (let blockers = seen & occupied; blockers !== 0; blockers &= blockers - 1) {
    seen &= ~(BEHIND[(space << 5) | firstOf(blockers)] as number);
  }
  return seen;
}

/** Every space adjacent to any of these. */
export function spread(spaces: number): number {
  const inner = (spaces >> 1) & ORBIT;
  const outer = spaces >> 13;
  const toInner = sideways(inner) | outer | (spaces & 1 ? ORBIT : 0);
  return (inner ? 1 : 0) | (toInner << 1) | ((sideways(outer) | inner) << 13);
}

function sideways(orbit: number): number {
  return ((orbit << 1) | (orbit >> 11) | (orbit >> 1) | (orbit << 11)) & ORBIT;
}

/** The empty spaces that a walk of 1 to `steps` steps can end on. */
export function walk(from: number, steps: number, occupied: number): number {
  if (steps === 0) return 0;
  let reached = adjacentTo(from) & ~occupied;
  for (let step = 1; step < steps; step++) reached |= spread(reached) & ~occupied;
  return reached;
}
