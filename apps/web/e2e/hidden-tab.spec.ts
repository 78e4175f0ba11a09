import { expect, test } from '@playwright/test';
import { openBareBrowser } from './drive/bare-browser.js';
import { BOARD } from './drive/deals.ts';
import { address } from './drive/table.ts';

let tab;
test.beforeEach(async ({ baseURL }) => {
  tab = await openBareBrowser(new URL(address({ ...BOARD, seats: 'human,easy', speed: 'fast' }), baseURL).href);
});
test.afterEach(() => tab.close());

// It is tried again while the page is still loading.
const until = (look, value) =>
  expect(async () => expect(await tab.evaluate(look)).toBe(value)).toPass({ timeout: 60_000 });
const phase = () => document.documentElement.dataset.phase;
const picture = () => document.querySelector('.canvas canvas').toDataURL();

test('a hop waits in a hidden tab, and when it comes back the table and the bot go on', async () => {
  await until(phase, 'input');
  await tab.setWindow('minimized');
  await until(() => document.visibilityState, 'hidden');
  const frames = await tab.evaluate(async () => {
    for (const square of ['e8', 'e6']) document.querySelector(`[data-spot=${square}]`).click();
    let count = 0;
    requestAnimationFrame(() => count++);
    // Longer than the whole hop would take.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return count;
  });
  expect([frames, await tab.evaluate(phase)]).toEqual([0, 'animating']);
  const whileHidden = await tab.evaluate(picture);

  await tab.setWindow('normal');
  await until(phase, 'input');
  expect(await tab.evaluate(() => document.querySelectorAll('[data-piece]').length)).toBeLessThan(95);
  expect((await tab.evaluate(picture)) === whileHidden).toBe(false);
});
