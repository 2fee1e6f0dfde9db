// The two choices of a turn, for a match and for a puzzle alike.
import {
  button,
  buttonRows,
  chunked,
  MOST_OPTIONS,
  type SelectOption,
  selectRow,
} from '../../../src/discord/components.ts';
import type { Row } from '../../../src/discord/message.ts';
import { makeAction } from '../../../src/engine/board/notation.ts';
import { type Piece, type Position, pieceAt, piecesOf } from '../../../src/engine/board/position.ts';
import type { Space } from '../../../src/engine/board/spaces.ts';
import {
  type Deed,
  dangerOf,
  deedOf,
  pieceActions,
  promiseOf,
  removalsOf,
  sideEffectsOf,
  strikesFirst,
} from '../words/actions.ts';
import { nameOf } from '../words/monsters.ts';

/** The monster whose button was clicked, and which page of its actions shows. */
export interface Choice {
  readonly space: Space;
  readonly page: number;
}

export interface TurnIds {
  choose(choice: Choice): string;
  act(menu: number): string;
}

interface Menu {
  readonly placeholder: string;
  readonly deeds: readonly Deed[];
}

/** A card has five rows: the monsters, these, and the other buttons. */
const MENUS_ON_A_PAGE = 3;

export function chosenPiece(position: Position, choice: Choice | undefined): Piece | undefined {
  const piece = choice && pieceAt(position, choice.space);
  return piece?.side === position.turn ? piece : undefined;
}

function menusOf(verb: string, deeds: readonly Deed[]): Menu[] {
  return chunked(deeds, MOST_OPTIONS).map((part, index, all) => ({
    placeholder: all.length > 1 ? `${verb} (${index + 1} of ${all.length})…` : `${verb}…`,
    deeds: part,
  }));
}

/** Strikes and plain moves get menus of their own, unless that would take another page. */
function pagesOf(name: string, deeds: readonly Deed[]): Menu[][] {
  const strikes = deeds.filter(({ action }) => action.targets.length > 0);
  const apart = [...menusOf(`Strike with ${name}`, strikes), ...menusOf(`Move ${name}`, deeds.slice(strikes.length))];
  return chunked(apart.length <= MENUS_ON_A_PAGE ? apart : menusOf(`Act with ${name}`, deeds), MENUS_ON_A_PAGE);
}

function optionOf(deed: Deed): SelectOption {
  const danger = dangerOf(deed);
  return {
    value: makeAction(deed.action),
    label: promiseOf(deed),
    description: [...(danger ? [`⚠️ ${danger}`] : []), ...sideEffectsOf(deed)].join(' '),
    emoji: removalsOf(deed) > 0 ? { name: '💥' } : undefined,
  };
}

/** A button for each of the mover's monsters, and then the chosen one's actions. */
export function turnRows(position: Position, choice: Choice | undefined, ids: TurnIds): Row[] {
  const actions = pieceActions(position);
  const chosen = chosenPiece(position, choice);
  const deeds = actions.filter(({ from }) => from === chosen?.space).map((action) => deedOf(position, action));
  const pages = chosen ? pagesOf(nameOf(chosen), deeds.sort(strikesFirst)) : [];
  const page = (choice?.page ?? 0) % Math.max(1, pages.length);
  const monsters = piecesOf(position, position.turn).map((piece) => {
    const { space } = piece;
    const turnsPage = piece === chosen && pages.length > 1;
    const label = turnsPage
      ? `${nameOf(piece)}: more actions (${page + 1}/${pages.length})`
      : `${nameOf(piece)} ${space}`;
    return button(ids.choose({ space, page: turnsPage ? page + 1 : 0 }), label, {
      style: piece === chosen ? 'success' : 'primary',
      disabled: !actions.some(({ from }) => from === space),
    });
  });
  const menus = (pages[page] ?? []).map((menu, at) =>
    selectRow(ids.act(at), menu.placeholder, menu.deeds.map(optionOf)),
  );
  return [...buttonRows(...monsters), ...menus];
}
