import { en } from '../test/catalogues.js';
import { followAdvice } from './drive/advice.ts';
import { BOARD, INTO_CHAIN } from './drive/deals.ts';
import { GAMES } from './drive/saves.ts';
import { expect, PHONE, STILL, test } from './drive/test.ts';

test.use(STILL);

test.use(PHONE);

/** Whole sentences, without the words and phrases that go into them. */
const REASONS = Object.entries(en)
  .filter(([key]) => key.startsWith('hint.'))
  .flatMap(([, text]) => /^{count, plural, one {(.*)} other {(.*)}}$/.exec(text)?.slice(1) ?? text)
  .filter((text) => text.endsWith('.'));
const A_REASON = new RegExp(REASONS.map((text) => text.replace(/\{\w+\}|#/g, '[\\w’ ]+')).join('|'), 'i');

for (const game of GAMES) {
  test(`a ${game} hint has numbered arrows and a reason, and can be followed through a turn`, async ({
    table,
    page,
  }) => {
    const worker = page.waitForEvent('worker');
    await table.open({ game, seats: 'human,human', seed: '1' });
    const spoken = () => table.prompt.locator('.unseen').innerText();
    let most = 0;
    while ((await table.root.getAttribute('data-turn')) === '0') {
      const following = (await table.root.locator('.prompt.advice').count()) > 0 && (await spoken());
      await table.press(table.spot('hint'));
      await expect(table.prompt).toContainText(A_REASON);
      if (following) expect(await spoken()).toBe(following);
      const numbers = await table.root.locator('.arrows .step').allTextContents();
      for (const number of numbers) expect(await spoken()).toContain(`${number}: From `);
      most = Math.max(most, numbers.length);
      await followAdvice(table);
    }
    // No first turn of Skippity has a second hop.
    expect(most > 1).toBe(game === 'skip-bo');
    await worker;
    await table.takeTurn();
    await expect(table.root.locator('.arrows, .advised')).toHaveCount(0);
  });
}

test('a hint goes away when the player does something else', async ({ table }) => {
  await table.open(BOARD);
  await table.play(...INTO_CHAIN);
  await table.press(table.spot('hint'));
  await expect(table.prompt).toContainText(A_REASON);
  await table.press(table.spot('undo'));
  await expect(table.prompt).toHaveText(en['skippity.pick']);
  await expect(table.root.locator('.arrows, .advised')).toHaveCount(0);
});

test('where workers are refused, the bot and the hint think on the page', async ({ table, page }) => {
  await page.addInitScript(() => {
    window.Worker = new Proxy(Worker, {
      construct() {
        throw new DOMException('Refused', 'SecurityError');
      },
    });
  });
  await table.open({ game: 'skippity', seed: '1', first: 1 });
  expect(await page.locator('[data-piece]').count()).toBeLessThan(96);
  await table.press(table.spot('hint'));
  await expect(table.prompt).toContainText(A_REASON);
  expect(page.workers()).toEqual([]);
});

test('the rules are one tap away, with pictures, and hold play until they are closed', async ({ table }) => {
  await table.open({ game: 'skip-bo', seed: '1' });
  await table.press(table.button(en['rules.title']));
  await table.phase('paused');
  await expect(table.dialog.locator('canvas').first()).toBeInViewport();
  await expect(table.dialog).toContainText(en['rules.skip-bo.classic']);
  await table.press(table.button(en['dialog.close']));
  await table.phase('input');
});
