import { expect, test } from 'vitest';
import { Ledger } from '../../bench/soak/ledger.ts';
import { snowflakes } from '../../src/practice/stand-in/snowflakes.ts';
import { HOUR } from '../../src/runtime/time.ts';

const sent = snowflakes(() => Date.now() - HOUR);
const [FIRST, SECOND] = [sent(), sent()];
const AFTERWARDS = snowflakes(() => Date.now() + HOUR)();
const MOVE = { fact: 'move', slot: 'turn 1' };

test.each([
  ['confirmed and stored', { [FIRST]: true }, [FIRST], 1, undefined],
  ['unanswered and stored', { [FIRST]: false }, [FIRST], 1, undefined],
  ['unanswered and not stored', { [FIRST]: false }, [], 0, undefined],
  ['stored unseen, and confirmed at the next try', { [FIRST]: false, [SECOND]: true }, [FIRST], 1, undefined],
  ['confirmed and never committed', { [FIRST]: true }, [], 0, 'without having been committed'],
  ['confirmed, lost and done again', { [FIRST]: true, [AFTERWARDS]: true }, [AFTERWARDS], 1, 'without having been'],
  ['committed by two tries', { [FIRST]: true, [SECOND]: true }, [FIRST, SECOND], 1, 'committed 2 times'],
  ['committed and overwritten', { [FIRST]: true }, [FIRST], 0, 'stored 0 times'],
  ['stored twice', { [FIRST]: true }, [FIRST], 2, 'stored 2 times'],
  ['stored with no commit', { [FIRST]: false }, [], 1, 'done 0 times'],
])("the soak's verdict on an action that is %s", (_, tries, receipts, copies, problem) => {
  const ledger = new Ledger();
  for (const [id, isConfirmed] of Object.entries(tries)) ledger.note(MOVE, id, isConfirmed);
  expect(ledger.compare(Array(copies).fill('move'), new Set(receipts))).toEqual(
    problem ? [expect.stringContaining(problem)] : [],
  );
});
