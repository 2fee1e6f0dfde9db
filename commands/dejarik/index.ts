import type { Feature } from '../../src/discord/feature.ts';
import { CHALLENGE } from './challenge/challenge.ts';
import { answerChallenge, challenge, challengeExpiry } from './challenge/handlers.ts';
import { RATING } from './ladder/rating.ts';
import { rules, rulesControls } from './learn/rules.ts';
import { showThreats } from './learn/threats.ts';
import { MATCH } from './match/match.ts';
import { alarm } from './play/alarm.ts';
import { move } from './play/move.ts';
import { offerControls } from './play/offers.ts';
import { resign } from './play/resign.ts';
import { board, matches, record, showingControls } from './play/showing.ts';
import { turnControls } from './play/turn.ts';

export const feature: Feature = {
  command: {
    name: 'dejarik',
    description: 'Play dejarik, the holographic board game',
    subcommands: [challenge, move, board, matches, record, rules],
  },
  controls: [
    answerChallenge,
    ...turnControls,
    ...offerControls,
    resign,
    ...showingControls,
    ...rulesControls,
    showThreats,
  ],
  jobs: [challengeExpiry, alarm],
  kinds: [CHALLENGE, MATCH, RATING],
};
