import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, expect, test } from 'vitest';
import { addRenderCommands } from '../../src/cli/render.ts';

const folder = mkdtempSync(join(tmpdir(), 'holotable-render-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function render(position: string, name: string) {
  const program = new Command();
  addRenderCommands(program);
  await program.parseAsync(['render', position, '--out', join(folder, name)], { from: 'user' });
  return readFileSync(join(folder, name)).subarray(0, 2).toString('hex');
}

test("the file's name chooses the format", async () => {
  expect(await render('savrip@o2:9 ngok@o8:6 gold 0', 'board.jpg')).toBe('ffd8');
  expect(await render('savrip@o2:9 ngok@o8:6 gold 0', 'board.PNG')).toBe('8950');
});

test('a position that begins with a dash is no option', async () => {
  expect(await render('- ngok@o8:6 gold 0', 'won.jpg')).toBe('ffd8');
});

test('a bad position or folder is named', async () => {
  await expect(render('wampa@o2:9 ngok@o8:6 gold 0', 'board.jpg')).rejects.toThrow('"wampa" is not a monster');
  await expect(render('savrip@o2:9 ngok@o8:6 gold 0', 'no/board.jpg')).rejects.toThrow(/Cannot write .*ENOENT/);
});
