// The rules again, on plain objects and arrays, sharing no code with the core: an oracle and a yardstick for speed.
import { MONSTERS } from '../../../src/engine/board/monsters.ts';
import type { Action, Piece, PieceAction, Position } from '../../../src/engine/board/position.ts';
import { linesFrom, neighboursOf, SPACES, type Space } from '../../../src/engine/board/spaces.ts';

type Mutable = { -readonly [Key in keyof Piece]: Piece[Key] };

const LINES = new Map(SPACES.map((space) => [space, linesFrom(space)]));
const NEIGHBOURS = new Map(SPACES.map((space) => [space, neighboursOf(space)]));
const ORDER = new Map(SPACES.map((space, index) => [space, index]));

const inOrder = (a: Piece, b: Piece) => ORDER.get(a.space)! - ORDER.get(b.space)!;
const lacking = (piece: Piece) => MONSTERS[piece.monster].hp - piece.hp;

function walks(others: Piece[], from: Space, most: number) {
  const steps = new Map([[from, 0]]);
  for (const [space, count] of steps) {
    if (count === most) break;
    for (const next of NEIGHBOURS.get(space)!) {
      if (!steps.has(next) && !others.some((other) => other.space === next)) steps.set(next, count + 1);
    }
  }
  return steps;
}

function seenFrom(others: Piece[], from: Space, range: number) {
  const seen: Piece[] = [];
  for (const line of LINES.get(from)!) {
    for (let step = 0; step < range && step < line.length; step++) {
      const piece = others.find((other) => other.space === line[step]);
      if (!piece) continue;
      seen.push(piece);
      break;
    }
  }
  return seen;
}

function abilityTargets(piece: Piece, others: Piece[], to: Space, seen: Piece[], inRange: Piece[]): Piece[][] {
  const foes = others.filter((other) => other.side !== piece.side);
  const pairs = (among: Piece[]) => among.flatMap((a, index) => among.slice(index).map((b) => [a, b]));
  switch (piece.monster) {
    case 'ghhhk':
      return seen.filter((it) => it.side === piece.side && (lacking(it) > 0 || it.bitten)).map((it) => [it]);
    case 'grimtaash':
      return piece.cooldown ? [] : inRange.map((foe) => [foe]);
    case 'klorslug':
      return inRange.map((foe) => [foe]);
    case 'savrip':
      return seenFrom(others, to, 2)
        .filter((it) => foes.includes(it) && !inRange.includes(it))
        .map((foe) => [foe]);
    case 'monnok':
      return pairs(foes).filter(
        ([a, b]) => NEIGHBOURS.get(a!.space)!.includes(b!.space) && (inRange.includes(a!) || inRange.includes(b!)),
      );
    case 'ngok':
      return pairs(inRange.toSorted(inOrder));
    case 'bulbous':
      return [[], ...inRange.map((foe) => [foe])];
    default:
      return [];
  }
}

export function plainActions({ pieces, turn, quietTurns }: Position): Action[] {
  if (quietTurns >= 40 || pieces.every((piece) => piece.side === pieces[0]!.side)) return [];
  const actions: Action[] = [];
  for (const piece of pieces) {
    if (piece.side !== turn || piece.stun > 0) continue;
    const { movement, range } = MONSTERS[piece.monster];
    const others = pieces.filter((other) => other !== piece);
    for (const [to, steps] of walks(others, piece.space, piece.monster === 'karkath' ? 2 : movement)) {
      if (to === piece.left || (piece.bitten && steps >= piece.hp)) continue;
      const add = (kind: PieceAction['kind'], targets: Piece[]) =>
        actions.push({ kind, from: piece.space, to, targets: targets.map((target) => target.space) });
      if (steps > movement) {
        add('ability', []);
        continue;
      }
      const seen = seenFrom(others, to, range);
      const inRange = seen.filter((other) => other.side !== turn);
      for (const foe of inRange) add('attack', [foe]);
      if (steps === 0) continue;
      add('move', []);
      for (const targets of abilityTargets(piece, others, to, seen, inRange)) add('ability', targets);
    }
  }
  return actions.length > 0 ? actions : [{ kind: 'pass' }];
}

function heal(piece: Mutable, amount: number) {
  piece.hp += Math.min(amount, lacking(piece));
}

function hit(pieces: Mutable[], actor: Piece, victim: Mutable, damage: number) {
  if (victim.hp <= 0) return;
  victim.hp -= Math.max(0, damage - victim.shield);
  victim.shield = Math.max(0, victim.shield - damage);
  if (actor.monster === 'houjix') victim.bitten = true;
  if (victim.monster !== 'scrimp') return;
  const mates = pieces.filter((mate) => mate.side === victim.side && mate !== victim && mate.hp > 0);
  const [neediest] = mates.sort((a, b) => lacking(b) - lacking(a));
  if (neediest) heal(neediest, damage);
}

function activate(pieces: Mutable[], action: PieceAction) {
  const actor = pieces.find((piece) => piece.space === action.from)!;
  const targets = action.targets.map((space) => pieces.find((piece) => piece.space === space)!);
  const ability = action.kind === 'ability' ? actor.monster : null;
  if (actor.bitten) actor.hp -= walks(pieces, action.from, 4).get(action.to)!;
  if (action.to !== action.from) Object.assign(actor, { space: action.to, left: action.from });
  if (ability === 'bulbous') actor.shield = 2;
  if (ability === 'grimtaash') actor.cooldown = true;
  for (const target of ability === 'klorslug' ? [...targets, ...targets, ...targets] : targets) {
    if (ability === 'ghhhk') Object.assign(target, { hp: MONSTERS[target.monster].hp, bitten: false });
    else if (ability === 'grimtaash') target.stun = 2;
    else hit(pieces, actor, target, ability === 'bulbous' ? 3 : MONSTERS[actor.monster].attack);
  }
  if (actor.monster === 'strider') heal(actor, 2);
}

export function plainAfter(position: Position, action: Action): Position {
  const pieces = position.pieces.map((piece) =>
    piece.side === position.turn
      ? { ...piece, left: null, cooldown: false, stun: Math.max(0, piece.stun - 1) }
      : { ...piece },
  );
  if (action.kind !== 'pass') activate(pieces, action);
  for (const piece of pieces) if (piece.side !== position.turn) piece.shield = 0;
  const survivors = pieces.filter((piece) => piece.hp > 0).sort(inOrder);
  return {
    pieces: survivors,
    turn: position.turn === 'gold' ? 'blue' : 'gold',
    quietTurns: survivors.length < pieces.length ? 0 : position.quietTurns + 1,
  };
}

export function plainPerft(position: Position, depth: number): number {
  const actions = plainActions(position);
  if (depth === 1) return actions.length;
  return actions.reduce((sum, action) => sum + plainPerft(plainAfter(position, action), depth - 1), 0);
}
