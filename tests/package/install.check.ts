import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/runtime/paths.ts';
import { findChromium } from '../support/chromium.ts';
import { scratchFolder } from '../support/scratch.ts';

// What `npm run` adds would point the install back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_config_local_prefix|npm_package_|DISCORD_)/.test(name)),
);

async function npm(cwd, ...args) {
  return (await promisify(execFile)('npm', [...args, '--no-audit', '--no-fund'], { cwd, env })).stdout;
}

async function tarball() {
  const folder = scratchFolder();
  const name = await npm(packagePath(), 'pack', '--silent', '--pack-destination', folder);
  return join(folder, name.trim());
}

async function servePractice(cwd) {
  const program = spawn('npx', ['--no', 'holotable'], {
    cwd,
    env: { ...env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  onTestFinished(async () => {
    if (program.exitCode !== null) return;
    // The whole group, as npx does not pass the signal on.
    process.kill(-program.pid, 'SIGTERM');
    await once(program, 'close');
  });
  const { value: greeting } = await createInterface({ input: program.stdout })[Symbol.asyncIterator]().next();
  expect(greeting).toMatch(/^The practice table is at http:/);
  return greeting.split(' ').at(-1);
}

test.each([
  ['its tarball', tarball],
  ['a git URL', () => `git+${pathToFileURL(packagePath())}`],
])('installed from %s into an empty folder, it plays a turn and a roll', async (_, source) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  await npm(folder, 'install', await source());
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(await servePractice(folder));
  await page.locator('.seat').first().waitFor();
  const command = async (text) => {
    await page.getByRole('textbox', { name: 'Message', exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };

  await command('/dejarik droid position: savrip@o3:9,houjix@o4:8 strider@o9:8 gold 0');
  await page.getByRole('button', { name: 'Savrip o3', exact: true }).click();
  await page.locator('.select').first().click();
  await page.getByRole('option').first().click();
  // The droid's answer shows that a worker started and found its weights.
  await page.getByText(/Strider (moved|hit)/).waitFor();
  const board = await page.locator('.embed img').last().getAttribute('src');
  expect((await (await page.request.get(new URL(board, page.url()).href)).body()).length).toBeGreaterThan(20_000);

  await command('/roll 4D+2 jump the gap');
  await page.getByText(/Han rolls \d+/).waitFor();
});
