import { Command } from 'commander';
import { expect, test, vi } from 'vitest';
import { addOddsCommands } from '../../src/cli/odds.ts';

function odds(line) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  addOddsCommands(program);
  try {
    program.parse(['odds', ...line.split(' ')], { from: 'user' });
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

test('a roll, in words and as JSON', () => {
  expect(odds('4d+2 --difficulty moderate')).toBe('4D+2 reaches 15: 61.5%');
  expect(JSON.parse(odds('4D+2 --difficulty 15 --wild none --json'))).toEqual({
    code: '4D+2',
    difficulty: 15,
    wild: 'none',
    chance: expect.closeTo(0.664352, 6),
  });
});

test('a contest as JSON', () => {
  expect(JSON.parse(odds('8D --contest 9D --wild add --json'))).toEqual({
    a: '8D',
    b: '9D',
    wild: 'add',
    aWins: expect.closeTo(0.100834, 6),
    bWins: expect.closeTo(0.898468, 6),
    stalemate: expect.closeTo(0.000698, 6),
    meanTurns: expect.closeTo(7.724, 3),
  });
});

test('an opposed roll, and every band when nothing is asked', () => {
  expect(odds('1D+1 --against 1D --wild none')).toBe('1D+1 wins: 58.3%\n1D wins: 27.8%\nTie: 13.9%');
  expect(odds('4D+2')).toContain('Moderate (15): 61.5%');
});

test.each([
  ['lots --difficulty 5', '"lots" is not a dice code'],
  ['4D --contest 101D', '1 to 100 dice a side, and 101D has 101'],
  ['0D --difficulty 5', '1 to 100 dice'],
  ['4D --difficulty 1.5', '"1.5" is not a difficulty'],
  ['4D --difficulty 5 --contest 4D', 'cannot be used with'],
  ['4D --difficulty 5 --wild maybe', 'none, subtract, add'],
])('%s is refused', (line, message) => {
  expect(() => odds(line)).toThrow(message);
});
