import { post, Refusal } from '../../src/discord/answer.ts';
import { command, type Feature } from '../../src/discord/feature.ts';
import { attempt } from '../../src/engine/d6/attempt.ts';
import { codeCheck } from '../../src/engine/d6/check.ts';
import { rollNotation } from '../../src/engine/d6/notation.ts';
import { save } from '../../src/store/changes.ts';
import { loadSettings, wildRuleOf } from '../settings/settings.ts';
import { drawRoll } from './card.ts';
import { DIFFICULTY_OPTION, difficultyFrom, rollable, whatFrom } from './reading.ts';
import { type RollRecord, rolls, type Side } from './record.ts';

const roll = command({
  name: 'roll',
  description: 'Roll dice',
  options: {
    what: { type: 'text', description: 'A code, with any label: 4D+2 jump the gap', required: true, maxLength: 200 },
    difficulty: DIFFICULTY_OPTION,
  },
  async run(context, options) {
    const what = whatFrom(options.what);
    if (what.kind === 'name') throw new Refusal('Add a dice code, as in `dejarik 3D+1`.');
    const difficulty = difficultyFrom(options.difficulty);
    const dice = { chance: context.chance, rule: wildRuleOf(await loadSettings(context)) };
    const side: Side = { userId: context.user.id, name: context.user.name, changedIn: 1 };
    if (what.kind === 'code') side.attempt = attempt(dice, rollable(codeCheck(what.name, what.code, what)));
    const purpose: RollRecord['purpose'] =
      what.kind === 'code'
        ? { type: 'check', difficulty }
        : { type: 'notation', difficulty, roll: rollNotation(context.chance, what.notation) };
    const data = { channelId: context.channelId, starterId: side.userId, label: what.label, purpose, sides: [side] };
    const stored = context.records.create(rolls, context.newId(), data);
    await context.commit(save(stored));
    return post({ ...(await drawRoll(context, stored)), components: [] });
  },
});

export const feature: Feature = { command: roll, kinds: [rolls] };
