// What a legal action does.
import {
  BULBOUS_SHIELD,
  BULBOUS_SHIELDED_ATTACK,
  KLORSLUG_HITS,
  STRIDER_REGENERATION,
  STUN_TURNS,
} from '../monsters.ts';
import {
  type Board,
  copyBoard,
  emptyBoard,
  liftPiece,
  occupiedOf,
  pieceOf,
  putPiece,
  quietTurnsOf,
  setTurn,
  teamOf,
  turnOf,
} from './board.ts';
import { firstOf, has, walk } from './masks.ts';
import { ABILITY, actorOf, destinationOf, kindOf, NOBODY, PASS, secondTargetOf, targetOf } from './move.ts';
import {
  afterOwnTurn,
  attackOf,
  BULBOUS,
  fullHpOf,
  GHHHK,
  GRIMTAASH,
  HOUJIX,
  hpOf,
  isBitten,
  KLORSLUG,
  SCRIMP,
  STRIDER,
  shieldOf,
  spaceOf,
  withBite,
  withCooldown,
  withHp,
  withLeft,
  withoutBite,
  withShield,
  withSpace,
  withStun,
} from './piece.ts';

/** Writes the position after a legal move into `next`, and leaves `board` as it was. */
export function applyMove(board: Board, move: number, next: Board): void {
  const side = turnOf(board);
  const foes = teamOf(board, side ^ 1);
  copyBoard(board, next);
  for (let team = teamOf(board, side); team !== 0; team &= team - 1) {
    const monster = firstOf(team);
    next[monster] = afterOwnTurn(pieceOf(board, monster));
  }
  if (move !== PASS) activate(next, move);
  if (has(foes, BULBOUS)) next[BULBOUS] = withShield(pieceOf(next, BULBOUS), 0);
  setTurn(next, side ^ 1, teamOf(next, side ^ 1) === foes ? quietTurnsOf(board) + 1 : 0);
}

/** The position after a legal move as a new board, for code that need not be fast. */
export function boardAfter(board: Board, move: number): Board {
  const next = emptyBoard();
  applyMove(board, move, next);
  return next;
}

/** How much one hit of this move deals. */
export function damagePerHit(move: number): number {
  const actor = actorOf(move);
  if (kindOf(move) !== ABILITY) return attackOf(actor);
  if (actor === GHHHK || actor === GRIMTAASH) return 0;
  return actor === BULBOUS ? BULBOUS_SHIELDED_ATTACK : attackOf(actor);
}

/** How many of its hits are aimed at its first target, before any at a second. */
export function hitsOnTarget(move: number): number {
  return actorOf(move) === KLORSLUG && kindOf(move) === ABILITY ? KLORSLUG_HITS : 1;
}

function activate(board: Board, move: number): void {
  const actor = actorOf(move);
  const target = targetOf(move);
  travel(board, actor, destinationOf(move));
  if (kindOf(move) === ABILITY) useAbility(board, actor, target);
  if (target !== NOBODY) strike(board, move);
  if (actor === STRIDER) heal(board, actor, STRIDER_REGENERATION);
}

function travel(board: Board, actor: number, to: number): void {
  let piece = pieceOf(board, actor);
  const from = spaceOf(piece);
  if (from === to) return;
  if (isBitten(piece)) {
    let steps = 1;
    while (!has(walk(from, steps, occupiedOf(board)), to)) steps++;
    piece = withHp(piece, hpOf(piece) - steps);
  }
  liftPiece(board, turnOf(board), actor);
  putPiece(board, turnOf(board), actor, withLeft(withSpace(piece, to), from));
}

/** What an ability does besides hitting. */
function useAbility(board: Board, actor: number, target: number): void {
  if (actor === GHHHK) {
    board[target] = withoutBite(withHp(pieceOf(board, target), fullHpOf(target)));
  } else if (actor === GRIMTAASH) {
    board[target] = withStun(pieceOf(board, target), STUN_TURNS);
    board[actor] = withCooldown(pieceOf(board, actor));
  } else if (actor === BULBOUS) {
    board[actor] = withShield(pieceOf(board, actor), BULBOUS_SHIELD);
  }
}

function strike(board: Board, move: number): void {
  const damage = damagePerHit(move);
  if (damage === 0) return;
  const bites = actorOf(move) === HOUJIX;
  for (let hits = hitsOnTarget(move); hits > 0; hits--) hit(board, targetOf(move), damage, bites);
  if (secondTargetOf(move) !== NOBODY) hit(board, secondTargetOf(move), damage, bites);
}

function hit(board: Board, victim: number, damage: number, bites: boolean): void {
  const piece = pieceOf(board, victim);
  if (piece === 0) return;
  const side = turnOf(board) ^ 1;
  const absorbed = Math.min(shieldOf(piece), damage);
  const hp = hpOf(piece) - (damage - absorbed);
  if (hp <= 0) liftPiece(board, side, victim);
  else board[victim] = withShield(withHp(bites ? withBite(piece) : piece, hp), shieldOf(piece) - absorbed);
  if (victim === SCRIMP) healNeediest(board, teamOf(board, side) & ~(1 << SCRIMP), damage);
}

/** Heals the one that lacks the most HP, or of equals the first in space order. */
function healNeediest(board: Board, teammates: number, amount: number): void {
  let neediest = NOBODY;
  let greatestNeed = 0;
  for (let rest = teammates; rest !== 0; rest &= rest - 1) {
    const monster = firstOf(rest);
    const piece = pieceOf(board, monster);
    const need = (fullHpOf(monster) - hpOf(piece)) * 32 - spaceOf(piece);
    if (need > greatestNeed) {
      neediest = monster;
      greatestNeed = need;
    }
  }
  if (neediest !== NOBODY) heal(board, neediest, amount);
}

function heal(board: Board, monster: number, amount: number): void {
  const piece = pieceOf(board, monster);
  board[monster] = withHp(piece, Math.min(hpOf(piece) + amount, fullHpOf(monster)));
}
