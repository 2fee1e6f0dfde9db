import { expect } from 'vitest';
import { browserTest, openBrowser, PHONE } from '../../support/browser.ts';

browserTest('two seats play a match to its end on a phone, and roll dice', { timeout: 300_000 }, async () => {
  const { page, messages, latest, settle, seat, click, command, dice } = await openBrowser({ size: PHONE });
  const card = messages.filter({ has: page.locator('.embed img') });
  const headline = card.locator('.content');

  await page.locator('.hint', { hasText: '/dejarik challenge' }).click();
  await settle();
  expect(await page.locator('.seat:has(.ping)').innerText()).toContain('Leia');
  await seat('Leia');
  await click('Accept');

  /** Strikes with the first monster that can, or else moves the last one. */
  async function playTurn() {
    for (const monster of await card.locator('.row').first().locator('button:enabled').allInnerTexts()) {
      await click(monster);
      if (await card.locator('.select', { hasText: 'Strike' }).count()) break;
    }
    await card.locator('.select').first().click();
    await page.getByRole('option').first().click();
    await settle();
  }

  const whoseTurn = async () => /@(\w+) to act/.exec(await headline.innerText())?.[1];
  for (let mover = await whoseTurn(); mover; mover = await whoseTurn()) {
    await seat(mover);
    await playTurn();
  }
  expect(await headline.innerText()).toMatch(/((Han|Leia) wins!|Drawn: 40 turns).*Han 1500 →/s);
  expect(await card.count()).toBe(1);
  const board = await card.locator('.embed img').evaluate(({ alt, naturalWidth }: any) => ({ alt, naturalWidth }));
  expect(board).toEqual({ alt: expect.stringMatching(/\w+ \w+ \w+/), naturalWidth: 800 });

  await seat('Luke');
  dice(3, 4, 5, 2);
  await command('/roll 4D+2 jump the gap difficulty: 15');
  expect(await latest.innerText()).toMatch(/Luke rolls 16.*jump the gap/s);
});
