import { seededChance, shuffled } from '../../chance.ts';
import { currentScene, type Story } from '../story.ts';
import { BAD_ENDS } from './bad-ends.ts';
import { COMPLICATIONS } from './complications.ts';
import { CALLS, FOES, HOOKS, PRIZES, THREATS, TIMES, TITLES } from './openings.ts';
import { PLACES } from './places.ts';
import { PROBLEMS } from './problems.ts';

export type Prompt = 'title' | 'opening' | 'problem' | 'complication' | 'bad-end' | 'hook';

/** The names are stored with each story, beside how far down the table it is. */
const TABLES = {
  title: TITLES,
  times: TIMES,
  threat: THREATS,
  call: CALLS,
  place: PLACES,
  ...PROBLEMS,
  complication: COMPLICATIONS,
  'bad-end': BAD_ENDS,
  hook: HOOKS,
};
type Table = keyof typeof TABLES;

function tablesFor(story: Story, prompt: Prompt): Table[] {
  if (prompt === 'opening') return story.prologue ? ['call'] : ['times', 'threat', 'call'];
  return prompt === 'problem' ? ['place', currentScene(story).type] : [prompt];
}

/** Each story has one foe and one prize throughout, so that lines drawn at random hang together. */
function fillIn(line: string, seed: number): string {
  const [foe] = shuffled(seededChance(`${seed} foe`), FOES);
  const [prize] = shuffled(seededChance(`${seed} prize`), PRIZES);
  return line.replaceAll('{foe}', `${foe}`).replaceAll('{prize}', `${prize}`);
}

/** Deals from each table as from a shuffled deck, so no line comes twice until its table has run out. */
export function suggest(story: Story, prompt: Prompt): { story: Story; text: string } {
  const { seed } = story.decks;
  const drawn = { ...story.decks.drawn };
  const lines = tablesFor(story, prompt).map((table) => {
    const deck = shuffled(seededChance(`${seed} ${table}`), TABLES[table]);
    const count = drawn[table] ?? 0;
    drawn[table] = (count + 1) % deck.length;
    return deck[count % deck.length];
  });
  const text = fillIn(lines.join(prompt === 'opening' ? '\n\n' : ' '), seed);
  return { story: { ...story, decks: { seed, drawn } }, text };
}
