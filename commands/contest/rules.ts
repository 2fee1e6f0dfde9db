import { COLOURS } from '../../src/discord/colours.ts';
import type { Message } from '../../src/discord/message.ts';

const RULES = `A counter starts in the middle of 13 places. Each turn both sides roll, and whoever is ahead adds 1 for \
each point of their lead. The difference moves the counter toward the higher roller:
- **0–5:** it stays
- **6–10:** 1 point
- **11–15:** 2 points
- **16 and up:** 3 points

**To win,** bring the counter to 6 on your side, or keep it on your side for seven turns in a row. Ten turns in a row \
without a move are a **stalemate**.

**Time:** a turn takes 1 round, plus 1D rounds for each point from neutral. A round is about five seconds. Wounds \
count, and no Character or Force Points are spent.

**Letting the other win** is a private choice that you can change before any turn. When you then roll higher, the \
counter moves toward your opponent.

**In a hidden contest** the channel sees the turn and the time, each player sees their own dice, and the GM sees \
everything and can reveal it at the end.`;

export const rulesCard: Message = {
  embeds: [{ title: 'The dejarik contest', description: RULES, color: COLOURS.plain }],
};
