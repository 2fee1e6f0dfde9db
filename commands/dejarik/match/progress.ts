// Every way in which a match changes. These are pure: the handlers check who may do what.
import type { Draft } from '../../../src/engine/board/draft.ts';
import { type Action, opponentOf, outcome, SIDES, type Side } from '../../../src/engine/board/position.ts';
import { legalActions } from '../../../src/engine/board/rules.ts';
import { actionsWith, draftOf, lastChoiceOf, positionNow, sideToAct } from './history.ts';
import { type Match, type MatchResult, RULE_SET } from './match.ts';

export function newMatch(setUp: Pick<Match, 'channelId' | 'terms' | 'players' | 'start'>, now: number): Match {
  const match: Match = {
    ...setUp,
    ruleSet: RULE_SET,
    actions: [],
    acted: [],
    turn: freshTurn(0, now),
    touchedAt: { gold: now, blue: now },
    offer: null,
    result: null,
    rematchId: null,
  };
  return passingIfForced(match, now);
}

function freshTurn(step: number, now: number): Match['turn'] {
  return { step, beganAt: now, downtimeMs: 0, reminded: false, warned: false };
}

export function touched(match: Match, side: Side, now: number): Match {
  return { ...match, touchedAt: { ...match.touchedAt, [side]: now } };
}

/** Any change of the board starts a fresh turn, and an offer lapses with it. */
function withBoard(match: Match, board: Partial<Pick<Match, 'start' | 'actions'>>, now: number): Match {
  return passingIfForced({ ...match, ...board, offer: null, turn: freshTurn(match.turn.step + 1, now) }, now);
}

function passingIfForced(match: Match, now: number): Match {
  if (draftOf(match)) return match;
  const position = positionNow(match);
  const [first] = legalActions(position);
  if (first?.kind === 'pass') return passingIfForced({ ...match, actions: actionsWith(match, first) }, now);
  const end = outcome(position);
  return end ? ended(match, end, 'play', now) : match;
}

function creditedToMover(match: Match, now: number): Match {
  const side = sideToAct(match);
  return { ...touched(match, side, now), acted: [...new Set([...match.acted, side])] };
}

/** The action must be legal. */
export function afterAction(match: Match, action: Action, now: number): Match {
  return withBoard(creditedToMover(match, now), { actions: actionsWith(match, action) }, now);
}

export function afterPick(match: Match, draft: Draft, now: number): Match {
  return withBoard(creditedToMover(match, now), { start: draft }, now);
}

/** Undoes a side's last action, and whatever came after it. */
export function afterTakeback(match: Match, side: Side, now: number): Match {
  return withBoard(match, { actions: match.actions.slice(0, lastChoiceOf(match, side)) }, now);
}

export function ended(match: Match, outcome: MatchResult['outcome'], by: MatchResult['by'], now: number): Match {
  return { ...match, offer: null, result: { outcome, by, at: now, ratings: {} } };
}

export function bothHaveActed(match: Match): boolean {
  return SIDES.every((side) => match.acted.includes(side));
}

/** A match in which a side never acted is aborted, not lost. */
export function forfeited(match: Match, loser: Side, by: 'resignation' | 'time', now: number): Match {
  return ended(match, bothHaveActed(match) ? opponentOf(loser) : 'aborted', by, now);
}
