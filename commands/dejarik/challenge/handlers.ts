import { post, Refusal, refresh, type Step, update } from '../../../src/discord/answer.ts';
import { drawCard } from '../../../src/discord/card.ts';
import type { Context, Person } from '../../../src/discord/context.ts';
import { command, control, type Job } from '../../../src/discord/feature.ts';
import { plain } from '../../../src/discord/text.ts';
import { type Change, cancel, remove, save, schedule } from '../../../src/store/changes.ts';
import type { Stored } from '../../../src/store/kind.ts';
import { drawMatch } from '../card/match-card.ts';
import { MATCH, sideOf } from '../match/match.ts';
import { newMatch, touched } from '../match/progress.ts';
import { createMatch } from '../match/save.ts';
import { CLOCKS } from '../match/terms.ts';
import { outOfDate } from '../play/guards.ts';
import { checkRoomFor, POSITION_OPTION, readSetUp, seated, startFor, TEAM_OPTIONS } from '../play/starting.ts';
import { ANSWER_CHALLENGE } from '../routes.ts';
import { pairingOf } from '../words/match.ts';
import { CHALLENGE, CHALLENGE_CARD, type Challenge, expiryOf } from './challenge.ts';

const CLOCK_CHOICES = [
  ...(['5m', '1d', '3d', '7d'] as const).map((value) => ({ name: CLOCKS[value].name, value })),
  { name: 'none', value: 'none' },
] as const;

export const challengeExpiry: Job = { name: 'dejarik-expiry', run: async (_, id) => [refresh(CHALLENGE_CARD, id)] };

export const challenge = command({
  name: 'challenge',
  description: 'Challenge someone, or anyone, to a match',
  options: {
    opponent: { type: 'person', description: 'Whom to challenge (anyone by default)' },
    ...TEAM_OPTIONS,
    clock: { type: 'text', description: 'Time for each turn (1 day by default)', choices: CLOCK_CHOICES },
    rated: { type: 'boolean', description: 'Whether it counts for the ladder (it does by default)' },
    position: POSITION_OPTION,
  },
  async run(context, { opponent, clock = '1d', rated, ...options }) {
    const { user, records } = context;
    const cause = whyUnanswerable(context, opponent);
    if (cause) throw new Refusal(`${cause} To play straight away, use ${context.commandLink('dejarik droid')}.`);
    const setUp = readSetUp(options);
    if (setUp.position && rated) throw new Refusal('A match from a position is never rated. Leave out `rated`.');
    await checkRoomFor(context, [user]);
    const stored = records.create(CHALLENGE, context.newId(), {
      challenger: user,
      opponent: opponent ?? null,
      terms: { ...setUp, clock: clock === 'none' ? null : clock, rated: rated ?? !setUp.position },
    });
    await context.commit(save(stored), schedule(challengeExpiry.name, stored.id, expiryOf(stored)));
    return post(await drawCard(context, CHALLENGE_CARD, stored));
  },
});

function whyUnanswerable({ user, isAlone }: Context, opponent: Person | undefined): string | undefined {
  if (opponent?.isBot) return 'A bot cannot accept a challenge.';
  if (opponent?.id === user.id) return 'You cannot challenge yourself.';
  return isAlone
    ? 'Nobody else can see this DM, so make your challenge in a server or a chat with a friend.'
    : undefined;
}

async function openChallenge(context: Context, id: string): Promise<Stored<Challenge>> {
  const stored = await context.records.get(CHALLENGE, id);
  if (stored && context.now < expiryOf(stored)) return stored;
  const anew = `Make a new one with ${context.commandLink('dejarik challenge')}.`;
  if (stored) {
    const current = await drawCard(context, CHALLENGE_CARD, stored);
    throw new Refusal(`That challenge expired after a day. ${anew}`, { current });
  }
  const match = await context.records.get(MATCH, id);
  if (match)
    throw await outOfDate(context, match, `That challenge was already accepted: it is ${pairingOf(match.data)}.`);
  throw new Refusal(`That challenge is no longer open. ${anew}`, { current: { content: 'This challenge is closed.' } });
}

function closing(stored: Stored<Challenge>): Change[] {
  return [remove(stored), cancel(challengeExpiry.name, stored.id)];
}

async function accept(context: Context, stored: Stored<Challenge>): Promise<Step> {
  const { user, now, channelId } = context;
  const { challenger, terms } = stored.data;
  await checkRoomFor(context, [user, challenger]);
  const start = startFor(context.chance, terms);
  const [host, guest] = [
    { kind: 'person', ...challenger },
    { kind: 'person', id: user.id, name: user.name },
  ] as const;
  // Whoever brings a position plays its side to act. Otherwise initiative goes by lot.
  const players = terms.position || context.chance(2) === 0 ? seated(start, host, guest) : seated(start, guest, host);
  const match = newMatch({ channelId, terms, players, start }, now);
  // The challenger was last here when they made the challenge, and may need a ping at once.
  const waiting = touched(match, sideOf(match, challenger.id) ?? 'gold', stored.createdAt);
  return update(await drawMatch(context, await createMatch(context, stored.id, waiting, ...closing(stored))));
}

function whyNotTheirs(context: Context, { challenger, opponent }: Challenge, answer: string): string | undefined {
  const isChallenger = context.user.id === challenger.id;
  if (answer === 'cancel')
    return isChallenger ? undefined : `Only ${plain(challenger.name)} can cancel this challenge.`;
  if (isChallenger) {
    return `This is your own challenge. Wait for an answer, cancel it, or play ${context.commandLink('dejarik droid')}.`;
  }
  if (!opponent || opponent.id === context.user.id) return undefined;
  return `This challenge is for ${plain(opponent.name)}. Make your own with ${context.commandLink('dejarik challenge')}.`;
}

export const answerChallenge = control(ANSWER_CHALLENGE, async (context, { id, answer }) => {
  const stored = await openChallenge(context, id);
  const refusal = whyNotTheirs(context, stored.data, answer);
  if (refusal) throw new Refusal(refusal);
  if (answer === 'accept') return accept(context, stored);
  await context.commit(...closing(stored));
  const did = answer === 'cancel' ? 'cancelled their' : `declined ${plain(stored.data.challenger.name)}'s`;
  return update({ content: `${plain(context.user.name)} ${did} dejarik challenge.` });
});
