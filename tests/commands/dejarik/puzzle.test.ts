import { expect, test, vi } from 'vitest';
import { DAY } from '../../../src/runtime/time.ts';
import { action, position } from '../../engine/board/support.ts';
import { type Message, openTable, type Person } from '../../support/table.ts';
import { clickAction, refusalIn } from './support.ts';

// The shipped puzzles are proven elsewhere. Here blue must pass, so that every line is known.
vi.mock('../../../src/droid/puzzles.ts', () => ({
  puzzleOfDay: () => ({
    position: position('karkath@o2:6 ghhhk@o5:4:stun2 gold 0'),
    turns: 2,
    solution: action('o2-o4!'),
  }),
}));

async function solve(person: Person, first = 'o2-o4!', second = 'o4xo5') {
  const card: Message = await person.command('dejarik puzzle');
  await clickAction(person, card, first);
  await clickAction(person, card, second);
  return card;
}

test('each person solves it in private, and any action that still wins in time is accepted', async () => {
  const { han, leia, channel } = await openTable();
  expect((await solve(han)).content).toContain('Solved!**\n✅✅ No misses\nStreak: 1 day');
  expect((await solve(leia, 'o2-o3', 'o3-o4xo5')).content).toContain('Solved!');
  expect(channel.messages).toEqual([]);
});

test('a miss is explained, counted once and taken back, and the shared result spoils nothing', async () => {
  const { han, leia, channel, restart } = await openTable();
  const card = await han.command('dejarik puzzle');
  expect(card.content).toContain('Win in 2 turns');
  const seen = (await han.click(card, 'Karkath o2')).snapshot();
  await han.select(seen, 'o2-o1');
  expect(card.text).toContain('does not win in time\n🟡 Karkath moved from o2 to o1.');
  expect(refusalIn(await han.select(seen, 'o2-o1'))).toContain('already moved on');
  await restart();
  const solved = (await solve(han)).snapshot();
  await han.click(solved, 'Share my result');
  expect(refusalIn(await han.click(solved, 'Share my result'))).toContain('already shared');
  expect(channel.messages.map(({ text, files }) => [text, files])).toEqual([
    ['**Han** solved the dejarik puzzle of 2026-05-04.\n❌✅✅ 1 miss\nStreak: 1 day (best 1)', []],
  ]);
  expect((await leia.click(channel.latest, "Try today's puzzle")).isPrivate).toBe(true);
});

test('a streak grows by the day, and a missed day ends it', async () => {
  const { han, advance } = await openTable();
  const yesterdays = await solve(han);
  expect((await han.command('dejarik puzzle')).content).toContain('Streak: 1 day');
  await advance(DAY);
  expect((await solve(han)).content).toContain('Streak: 2 days (best 2)');
  expect(refusalIn(await han.click(yesterdays, 'Share my result'))).toContain('That puzzle is closed');
  await advance(2 * DAY);
  expect((await solve(han)).content).toContain('Streak: 1 day (best 2)');
});

test('seeing the answer asks first, and ends the streak', async () => {
  const { han, advance } = await openTable();
  await solve(han);
  await advance(DAY);
  const card = await han.command('dejarik puzzle');
  await han.click(card, 'Show the answer');
  await han.click(card, 'Yes, show it');
  expect(card.text).toContain('hit Ghhhk (4 → removed)');
  expect((await han.command('dejarik puzzle')).buttons).toEqual([]);
  await advance(DAY);
  expect((await solve(han)).content).toContain('Streak: 1 day');
});
