import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { browserTest, openBrowser } from '../../support/browser.ts';

browserTest('a command is picked, filled in and sent, and a mistake loses nothing', async () => {
  const { page, line, latest, messages, settle, command } = await openBrowser();
  const box = (name: string) => page.getByLabel(name, { exact: true });

  await line.pressSequentially('/rol');
  await page.getByRole('option', { name: /^\/roll / }).click();
  await line.press('Enter');
  expect(await page.locator('#notice').innerText()).toBe('/roll needs "what".');
  await page.keyboard.type('3D+1 pick the lock');
  await page.keyboard.press('Tab');
  await page.keyboard.type('10');
  expect(await line.inputValue()).toBe('/roll what: 3D+1 pick the lock difficulty: 10 ');
  await page.keyboard.press('Enter');
  await settle();
  expect(await latest.innerText()).toContain('pick the lock');
  expect(await line.inputValue()).toBe('');

  await expect(command('/gm pass Jabba')).rejects.toThrow('There is no user "Jabba" here.');
  expect([await line.inputValue(), await box('to').inputValue()]).toEqual(['/gm pass Jabba', 'Jabba']);
  await expect(command('/warp')).rejects.toThrow('There is no command /warp.');
  expect(await messages.count()).toBe(1);
});

browserTest('a character goes through a modal, autocomplete, a download and an upload', async () => {
  const { page, line, latest, settle, command, submit, seat, click } = await openBrowser();
  await command('/sheet new');
  expect(await page.getByLabel('Attributes').inputValue()).toContain('Dexterity 3D');
  await submit({ Name: 'Tessa Varn', Skills: 'blaster 5D' });
  expect(await page.locator('dialog').count()).toBe(0);

  await line.fill('/sheet export tes');
  await page.getByRole('option', { name: 'Tessa Varn' }).waitFor();
  for (const key of ['ArrowDown', 'Enter']) await line.press(key);
  expect(await line.inputValue()).toContain('character: Tessa Varn');
  await line.press('Enter');
  await settle();
  const [download] = await Promise.all([page.waitForEvent('download'), latest.getByRole('link').click()]);
  const file = { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  expect(file.name).toBe('tessa-varn.json');

  await seat('Leia');
  const tooBig = { name: 'big.txt', bytes: Buffer.alloc(10 * 2 ** 20 + 1) };
  await expect(command('/sheet import', { file: tooBig })).rejects.toThrow("big.txt is over Discord's limit");
  await command('/sheet import', { file });
  await click('Save');
  await command('/sheet show');
  expect(await latest.innerText()).toMatch(/Tessa Varn.*blaster 5D/is);
});
