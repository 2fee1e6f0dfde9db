import { expect, test } from 'vitest';
import { winningLine } from '../../../src/droid/judge.ts';
import { puzzleOfDay } from '../../../src/droid/puzzles.ts';
import { Search } from '../../../src/droid/search/search.ts';
import { makeAction } from '../../../src/engine/board/notation.ts';
import { DAY } from '../../../src/runtime/time.ts';
import { openTable } from '../../support/table.ts';
import { clickAction } from './support.ts';

test("a week of the shipped puzzles is solved by clicks, against the droid's defence", async () => {
  const { han, now, advance } = await openTable();
  const search = new Search();
  for (let day = 1; day <= 7; day++) {
    const { position, turns } = puzzleOfDay(new Date(now()));
    const card = await han.command('dejarik puzzle');
    expect(card.content).toContain(`Win in ${turns} turns`);
    for (const [index, action] of winningLine(search, position, turns).entries()) {
      if (index % 2 === 0 && action.kind !== 'pass') await clickAction(han, card, makeAction(action));
    }
    expect(card.content).toContain(`No misses\nStreak: ${day} day`);
    await advance(DAY);
  }
});
