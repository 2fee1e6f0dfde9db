import { MONSTERS, type MonsterId } from './monsters.ts';
import { bySpaceOrder, type Space } from './spaces.ts';

export const SIDES = ['gold', 'blue'] as const;

export type Side = (typeof SIDES)[number];

/** This many turns in a row with no removal is a draw. */
export const QUIET_TURNS_TO_DRAW = 40;

export interface Piece {
  /** A match holds each monster at most once, so this also tells pieces apart. */
  readonly monster: MonsterId;
  readonly side: Side;
  readonly space: Space;
  readonly hp: number;
  readonly bitten: boolean;
  /** How many more of its side's turns it must sit out. */
  readonly stun: number;
  readonly cooldown: boolean;
  readonly shield: number;
  /** Where its last move began, while it may not retreat there. */
  readonly left: Space | null;
}

export interface Position {
  /** Both sides' pieces, in space order. */
  readonly pieces: readonly Piece[];
  readonly turn: Side;
  /** Turns since the last removal. */
  readonly quietTurns: number;
}

export interface PieceAction {
  readonly kind: 'move' | 'attack' | 'ability';
  readonly from: Space;
  /** The same as `from` for an attack without a move. */
  readonly to: Space;
  /** In space order. The Ng'ok names a foe twice to hit it twice. */
  readonly targets: readonly Space[];
}

export type Action = PieceAction | { readonly kind: 'pass' };

export type Outcome = Side | 'draw';

export function opponentOf(side: Side): Side {
  return side === 'gold' ? 'blue' : 'gold';
}

export function freshPiece(monster: MonsterId, side: Side, space: Space): Piece {
  const { hp } = MONSTERS[monster];
  return { monster, side, space, hp, bitten: false, stun: 0, cooldown: false, shield: 0, left: null };
}

export function positionOf(pieces: readonly Piece[], turn: Side, quietTurns = 0): Position {
  return { pieces: pieces.toSorted((a, b) => bySpaceOrder(a.space, b.space)), turn, quietTurns };
}

export function pieceAt(position: Position, space: Space): Piece | undefined {
  return position.pieces.find((piece) => piece.space === space);
}

export function piecesOf(position: Position, side: Side): Piece[] {
  return position.pieces.filter((piece) => piece.side === side);
}

/** How the game ended, or null while it goes on. */
export function outcome(position: Position): Outcome | null {
  const beaten = SIDES.find((side) => piecesOf(position, side).length === 0);
  if (beaten) return opponentOf(beaten);
  return position.quietTurns >= QUIET_TURNS_TO_DRAW ? 'draw' : null;
}
