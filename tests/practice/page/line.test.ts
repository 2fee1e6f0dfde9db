import { expect, test } from 'vitest';
import { makeLine, matchingCommands, parseLine } from '../../../src/practice/page/line.ts';

function command(name: string, ...options: string[]) {
  const blank = { description: '', isRequired: false, hasAutocomplete: false, choices: [] };
  return {
    name,
    description: '',
    options: options.map((each) => ({ ...blank, name: each, takesFile: each === 'file' })),
  };
}

const COMMANDS = [
  command('dejarik challenge', 'opponent', 'teams'),
  command('roll', 'what', 'difficulty', 'force-point'),
  command('rolls', 'player'),
  command('sheet import', 'file'),
];

test.each([
  ['/roll 4D+2 jump the gap', 'roll', { what: '4D+2 jump the gap' }],
  ['/roll 4D note: high Difficulty:15', 'roll', { what: '4D note: high', difficulty: '15' }],
  ['/roll force-point: True what: 3D', 'roll', { 'force-point': 'True', what: '3D' }],
  ['/rolls', 'rolls', {}],
  [' /Dejarik  challenge Leia teams: draft', 'dejarik challenge', { opponent: 'Leia', teams: 'draft' }],
])('%j is read, and written back to the same effect', (line, name, values) => {
  const draft = parseLine(line, COMMANDS)!;
  expect([draft.command.name, draft.values]).toEqual([name, values]);
  expect(parseLine(makeLine(draft), COMMANDS)?.values).toEqual(values);
});

test('half a name is no command, and text that no option takes is noticed', () => {
  expect(parseLine('/dejarik', COMMANDS)).toBeUndefined();
  expect(parseLine('/rolling', COMMANDS)).toBeUndefined();
  expect(parseLine('/sheet import Greedo', COMMANDS)?.stray).toBe('Greedo');
});

test('the picker finds a command by any of its words', () => {
  const namesFor = (line: string) => matchingCommands(line, COMMANDS).map(({ name }) => name);
  expect(namesFor('/chall')).toEqual(['dejarik challenge']);
  expect(namesFor('/r')).toEqual(['roll', 'rolls', 'dejarik challenge', 'sheet import']);
});
