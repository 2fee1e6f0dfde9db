import { ok, type Result, refuse } from '../result.ts';
import { isMonsterId, MONSTER_IDS, MONSTERS } from './monsters.ts';
import {
  type Action,
  freshPiece,
  type Piece,
  type Position,
  piecesOf,
  positionOf,
  QUIET_TURNS_TO_DRAW,
  SIDES,
  type Side,
} from './position.ts';
import { TEAM_SIZES } from './setup.ts';
import { bySpaceOrder, isSpace, type Space } from './spaces.ts';

const SPACE = String.raw`(?:c|[io]\d+)`;
const ACTION = new RegExp(`^(${SPACE})(?:-(${SPACE}))?(?:x(${SPACE})|(!)(${SPACE}(?:,${SPACE})*)?)?$`);
const MOST_PIECES = Math.max(...TEAM_SIZES);

export function makeAction(action: Action): string {
  if (action.kind === 'pass') return 'pass';
  const move = action.to === action.from ? action.from : `${action.from}-${action.to}`;
  return move + { move: '', attack: 'x', ability: '!' }[action.kind] + action.targets.join(',');
}

/** Reads an action in any case and spacing, or says in a sentence why it cannot. */
export function parseAction(text: string): Result<Action, string> {
  const compact = text.toLowerCase().replace(/\s/g, '');
  if (compact === 'pass') return ok({ kind: 'pass' });
  const [, from, to, attacked, ability, aimedAt] = ACTION.exec(compact) ?? [];
  if (!from || !(to || attacked || ability)) {
    return refuse(`${quote(text)} is not an action: write it like o5-i5, o5xo8, o5-i5xo11 or o5-i5!o11.`);
  }
  const spaces = [from, to ?? from, ...((attacked ?? aimedAt)?.split(',') ?? [])];
  const unknown = spaces.find((space) => !isSpace(space));
  if (unknown) return refuse(notASpace(unknown));
  if (to === from) return refuse(`A move cannot end on ${from}, where it began.`);
  const [start, end, ...targets] = spaces as [Space, Space, ...Space[]];
  const kind = ability ? 'ability' : attacked ? 'attack' : 'move';
  return ok({ kind, from: start, to: end, targets: targets.sort(bySpaceOrder) });
}

export function makePosition(position: Position): string {
  const teams = SIDES.map((side) => piecesOf(position, side).map(makePiece).join(',') || '-');
  return [...teams, position.turn, position.quietTurns].join(' ');
}

function makePiece({ monster, space, hp, bitten, stun, cooldown, shield, left }: Piece): string {
  const marks = [
    bitten && 'bitten',
    stun && `stun${stun}`,
    cooldown && 'cooldown',
    shield && `shield${shield}`,
    left && `left-${left}`,
  ];
  return [`${monster}@${space}`, hp, ...marks.filter(Boolean)].join(':');
}

/** Reads a position, or says in a sentence what is wrong or impossible in it. */
export function parsePosition(text: string): Result<Position, string> {
  const words = text.trim().toLowerCase().split(/\s+/);
  if (words.length !== 4) {
    return refuse(
      "A position is four words: gold's pieces, blue's pieces, the side to act and the turns since a removal, as in savrip@o2:9 houjix@o8:8 gold 0.",
    );
  }
  const [gold, blue, turnWord, quietTurns] = words as [string, string, string, string];
  const pieces: Piece[] = [];
  for (const [side, team] of [
    ['gold', gold],
    ['blue', blue],
  ] as const) {
    for (const word of team === '-' ? [] : team.split(',')) {
      const piece = parsePiece(word, side);
      if (!piece.ok) return piece;
      pieces.push(piece.value);
    }
  }
  const turn = SIDES.find((side) => side === turnWord);
  if (!turn) return refuse(`The side to act is gold or blue, not ${quote(turnWord)}.`);
  if (!/^\d+$/.test(quietTurns) || Number(quietTurns) > QUIET_TURNS_TO_DRAW) {
    return refuse(`The turns since a removal number from 0 to ${QUIET_TURNS_TO_DRAW}, not ${quote(quietTurns)}.`);
  }
  const fault = faultInTeams(pieces);
  return fault ? refuse(fault) : ok(positionOf(pieces, turn, Number(quietTurns)));
}

function parsePiece(word: string, side: Side): Result<Piece, string> {
  const [, monster, space, hp, marks = ''] = /^([^@]+)@([^:]+):(\d+)(:.*)?$/.exec(word) ?? [];
  if (!monster || !space) return refuse(`${quote(word)} is not a piece: write monster@space:HP, as in savrip@o2:9.`);
  if (!isMonsterId(monster)) return refuse(`${quote(monster)} is not a monster: they are ${MONSTER_IDS.join(', ')}.`);
  if (!isSpace(space)) return refuse(notASpace(space));

  let piece = { ...freshPiece(monster, side, space), hp: Number(hp) };
  const marked = new Set<string>();
  for (const word of marks.split(':').slice(1)) {
    const mark = parseMark(word);
    if (!mark) {
      return refuse(
        `${quote(word)} is not a mark: they are bitten, stun1, stun2, cooldown, shield1, shield2 and left-SPACE.`,
      );
    }
    const [name = ''] = Object.keys(mark);
    if (marked.has(name)) return refuse(`${MONSTERS[monster].name} has more than one ${name} mark.`);
    marked.add(name);
    piece = { ...piece, ...mark };
  }
  const fault = faultInPiece(piece);
  return fault ? refuse(fault) : ok(piece);
}

function parseMark(word: string): Partial<Piece> | null {
  if (word === 'bitten' || word === 'cooldown') return { [word]: true };
  const [, name, amount] = /^(stun|shield)([12])$/.exec(word) ?? [];
  if (name) return { [name]: Number(amount) };
  const left = word.slice('left-'.length);
  return word.startsWith('left-') && isSpace(left) ? { left } : null;
}

function faultInPiece(piece: Piece): string | null {
  const { name, hp } = MONSTERS[piece.monster];
  if (piece.hp < 1 || piece.hp > hp) return `${name} has from 1 to ${hp} HP, not ${piece.hp}.`;
  if (piece.cooldown && piece.monster !== 'grimtaash') return `Only Grimtaash has a cooldown, not ${name}.`;
  if (piece.shield && piece.monster !== 'bulbous') return `Only Bulbous has a shield, not ${name}.`;
  return piece.left === piece.space ? `${name} cannot have left ${piece.space}, where it stands.` : null;
}

function faultInTeams(pieces: Piece[]): string | null {
  if (pieces.length === 0) return 'A position needs at least one piece.';
  for (const [index, piece] of pieces.entries()) {
    const earlier = pieces.slice(0, index);
    if (earlier.some(({ monster }) => monster === piece.monster)) {
      return `${MONSTERS[piece.monster].name} appears twice, and a match holds each monster at most once.`;
    }
    if (earlier.some(({ space }) => space === piece.space)) return `Two pieces stand on ${piece.space}.`;
    if (earlier.filter(({ side }) => side === piece.side).length === MOST_PIECES) {
      return `A side has at most ${MOST_PIECES} pieces, and ${piece.side} has more.`;
    }
  }
  return null;
}

function notASpace(text: string): string {
  return `${quote(text)} is not a space: they are c, i1 to i12 and o1 to o12.`;
}

/** Enough of the input to find it by, on one line. */
function quote(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return `"${line.length > 40 ? `${line.slice(0, 40)}…` : line}"`;
}
