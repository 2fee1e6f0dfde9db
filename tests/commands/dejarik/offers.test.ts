import { expect, test } from 'vitest';
import { openTable } from '../../support/table.ts';
import {
  actionsIn,
  clickAction,
  DUEL,
  inTurn,
  QUIET,
  recordOf,
  refusalIn,
  resign,
  startedMatch,
  startMatch,
} from './support.ts';

test('resigning asks first, in private, and then ends the match on its card', async () => {
  const table = await openTable();
  const card = await startedMatch(table);
  const question = await table.han.click(card, 'Resign');
  expect(question.isPrivate).toBe(true);
  const unanswered = question.snapshot();
  await table.han.click(question, 'Keep playing');
  expect(card.content).toContain('to act');
  await table.han.click(unanswered, 'Yes, resign');
  expect(card.content).toContain('Leia wins: Han resigned.');
});

test('resigning before both sides have acted aborts the match', async () => {
  const table = await openTable();
  const card = await startMatch(table);
  await resign(table.han, card);
  expect(card.content).toBe('🏁 **Aborted: it was called off before both sides had acted. Nobody loses.**');
});

test('a draw needs the other player, and can be declined', async () => {
  const table = await openTable();
  const { han, leia, luke } = table;
  const card = await startMatch(table, { position: QUIET });
  await han.click(card, 'Draw');
  expect(card.content).toContain('Han offers a draw');
  expect(refusalIn(await han.click(card, 'Accept draw'))).toContain('waiting for Leia');
  expect(refusalIn(await luke.click(card, 'Accept draw'))).toContain('you are watching');
  const offered = card.snapshot();
  await leia.click(card, 'Decline draw');
  expect(refusalIn(await leia.click(offered, 'Accept draw'))).toContain('no longer open');
  await leia.click(card, 'Draw');
  await han.click(card, 'Accept draw');
  expect(card.content).toContain('Drawn by agreement.');
});

test("an offer does not spoil the mover's click, and lapses with it", async () => {
  const table = await openTable();
  const { han, leia } = table;
  const card = await startMatch(table, { position: QUIET });
  const choosing = (await han.click(card, 'Savrip o2')).snapshot();
  const offered = (await leia.click(card, 'Draw')).snapshot();
  await han.select(choosing, 'o2-i2');
  expect(card.text).toContain('Savrip moved from o2 to i2');
  expect(card.text).not.toContain('offers');
  expect(refusalIn(await han.click(offered, 'Accept draw'))).toContain('already moved on');
});

test("a takeback undoes the asker's last action and the answer to it", async () => {
  const table = await openTable();
  const { han, leia } = table;
  const card = await startMatch(table, { position: QUIET });
  await clickAction(han, card, 'o2-i2');
  expect(refusalIn(await leia.click(card, 'Takeback'))).toContain('no action to take back');
  await clickAction(leia, card, 'o8-i8');
  await clickAction(han, card, 'o4-i4');
  await leia.click(card, 'Takeback');
  await han.click(card, 'Accept takeback');
  expect(card.content).toContain(`${leia.mention} to act`);
  expect(actionsIn(await recordOf(han))).toEqual(['o2-i2']);
});

test('a rematch has the same start with the sides swapped, and begins once', async () => {
  const table = await openTable();
  const { han, leia, channel } = table;
  const card = await startMatch(table, { position: DUEL });
  await clickAction(han, card, 'i2xi3');
  const offered = (await leia.click(card, 'Rematch')).snapshot();
  await Promise.all([han.click(offered, 'Accept rematch'), han.click(offered, 'Accept rematch')]);
  expect(channel.messages).toHaveLength(2);
  expect(inTurn(table, channel.latest)[0]).toBe(leia);
  expect(card.buttons).toContain('Go to the rematch');
  expect(await recordOf(han)).toMatch(new RegExp(`^Gold: Leia\nBlue: Han\n.*Start: ${DUEL}`, 's'));
});
