import { expect, test } from 'vitest';
import { pick, seededChance } from '../../../src/engine/chance.ts';
import type { Answer, Message, Person } from '../../support/table.ts';
import { storyTable } from './support.ts';

const STEPS = 250;

// The table itself fails the test on an error in the log, a refused message or an unanswered click.
test.each([1, 2])(
  'anyone pressing anything, on old panels and forms too, breaks nothing (seed %i)',
  { timeout: 60_000 },
  async (seed) => {
    const table = await storyTable({ seed });
    const { han, luke, leia, lando, card, channel } = table;
    const chance = seededChance(`monkey ${seed}`);
    const people = [han, luke, leia, leia, lando];
    const forms: [Person, Answer][] = [];

    function useAControl(person: Person): Promise<Answer> {
      const panels = person.messages.filter(({ isPrivate, controls }) => isPrivate && controls.length > 0).slice(-3);
      const message: Message = panels.length > 0 && chance(3) === 0 ? pick(chance, panels) : card();
      const [first] = message.buttons;
      if (first && chance(5) > 0) return person.click(message, chance(2) ? first : pick(chance, message.buttons));
      if (message.options.length === 0) return person.command('story show');
      const handsOver = message.selects.some((select) => !('options' in select)) && chance(4) === 0;
      return person.select(message, handsOver ? pick(chance, people) : pick(chance, message.options).value);
    }

    function submitAForm(): Promise<Answer> {
      const [[person, form]] = forms.splice(chance(forms.length), 1) as [[Person, Answer]];
      const values = form.modal!.fields.map((field) => [
        field.custom_id,
        'options' in field ? pick(chance, field.options.slice(0, 4)).value : 'Words',
      ]);
      return person.submit(form, Object.fromEntries(values));
    }

    await table.firstScene(2);
    for (let step = 0; step < STEPS; step++) {
      const person = pick(chance, people);
      const answer = await (forms.length > 0 && chance(3) > 0 ? submitAForm() : useAControl(person));
      if (answer.modal) forms.push([person, answer]);
      const live = channel.messages.filter(({ buttons }) => buttons.includes('GM tools'));
      expect(live.length).toBeLessThanOrEqual(1);
    }
    expect(table.transcript()).toContain('### Scene 2');
  },
);
