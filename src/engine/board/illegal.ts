import { MONSTERS, type MonsterId } from './monsters.ts';
import { type Action, outcome, type Piece, type PieceAction, type Position, pieceAt } from './position.ts';
import { pathOf } from './reach.ts';
import { neighboursOf } from './spaces.ts';

/** Each way in which an action can break the rules, with a clause that says so. */
export const ILLEGAL_REASONS = {
  'game-over': 'the game is over',
  'must-act': 'a side may pass only when it has no other action',
  'no-piece': 'no monster stands on that space',
  'not-yours': "that monster is the other side's",
  stunned: 'that monster is stunned',
  'must-move': 'a move must go somewhere, and an ability needs a move first',
  occupied: 'the destination is occupied',
  retreat: 'a monster may not go straight back to the space that it has just left',
  'too-far': 'the monster cannot move that far over empty spaces',
  'fatal-bite': 'the bite would remove the monster on the way',
  'passive-ability': "that monster's ability is always on, and is not an action",
  cooldown: 'Grimtaash cannot stun on two turns in a row',
  'not-two-steps': "the Karkath's ability is a move of exactly two steps",
  'target-count': 'that is the wrong number of targets',
  'no-target': 'no other monster stands on the target space',
  'target-is-friend': 'only foes can be attacked',
  'target-is-foe': 'the Ghhhk heals only friends',
  'not-hurt': 'that friend is neither hurt nor bitten',
  'targets-apart': "the Monnok's two targets must be adjacent to each other",
  'not-range-two': "the Savrip's ability hits at a range of exactly 2, with nothing between",
  'out-of-range': 'the target is out of range, or a piece blocks the line',
} as const;

export type IllegalReason = keyof typeof ILLEGAL_REASONS;

/** How many targets each ability may name. The other monsters' abilities are always on. */
const ABILITY_TARGETS: Partial<Record<MonsterId, number[]>> = {
  ghhhk: [1],
  grimtaash: [1],
  klorslug: [1],
  savrip: [1],
  monnok: [2],
  ngok: [2],
  bulbous: [0, 1],
  karkath: [0],
};

/** Names the first thing wrong with an action that the rules have refused. It decides nothing itself. */
export function explainIllegal(position: Position, action: Action): IllegalReason {
  if (outcome(position)) return 'game-over';
  if (action.kind === 'pass') return 'must-act';
  const piece = pieceAt(position, action.from);
  if (!piece) return 'no-piece';
  if (piece.side !== position.turn) return 'not-yours';
  if (piece.stun > 0) return 'stunned';
  if (action.kind === 'ability' && !ABILITY_TARGETS[piece.monster]) return 'passive-ability';
  return faultInMove(position, piece, action) ?? faultInTargets(position, piece, action);
}

function faultInMove(position: Position, piece: Piece, action: PieceAction): IllegalReason | null {
  if (action.to === action.from) return action.kind === 'attack' ? null : 'must-move';
  if (pieceAt(position, action.to)) return 'occupied';
  if (action.to === piece.left) return 'retreat';
  const steps = pathOf(position, action).length - 1;
  if (piece.monster === 'karkath' && action.kind === 'ability') {
    if (steps !== 2) return 'not-two-steps';
  } else if (steps < 0 || steps > MONSTERS[piece.monster].movement) return 'too-far';
  return piece.bitten && steps >= piece.hp ? 'fatal-bite' : null;
}

function faultInTargets(position: Position, piece: Piece, { kind, targets }: PieceAction): IllegalReason {
  const ability = kind === 'ability' ? piece.monster : null;
  const counts = { move: [0], attack: [1], ability: ABILITY_TARGETS[piece.monster] }[kind];
  if (ability === 'grimtaash' && piece.cooldown) return 'cooldown';
  if (!counts?.includes(targets.length)) return 'target-count';

  for (const space of targets) {
    const target = pieceAt(position, space);
    if (!target || target === piece) return 'no-target';
    if (ability !== 'ghhhk') {
      if (target.side === piece.side) return 'target-is-friend';
    } else if (target.side !== piece.side) return 'target-is-foe';
    else if (target.hp === MONSTERS[target.monster].hp && !target.bitten) return 'not-hurt';
  }
  const [first, second] = targets;
  if (ability === 'monnok' && first && second && !neighboursOf(first).includes(second)) return 'targets-apart';
  return ability === 'savrip' ? 'not-range-two' : 'out-of-range';
}
