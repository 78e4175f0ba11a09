// How long a slow phone waits, on a slow line, for the game from its own server.
import type { Browser } from '@playwright/test';
import { openStore } from '../../server/test/processes.js';
import { expect, test } from '../e2e/drive/test.ts';
import { print } from './meters.ts';
import { SLOW_PHONE, slowDown } from './slow-phone.ts';

const RUNS = 5;
const LINE = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

let store: Awaited<ReturnType<typeof openStore>>;
let site: string;

test.beforeAll(async () => {
  store = await openStore('disk');
  site = `http://127.0.0.1:${(await store.serve()).port}/`;
});
test.afterAll(() => store.close());

/** In the page: once a frame has shown this button, presses it, and notes the time. */
function pressWhenShown(selector: string) {
  const pressed = new Promise((resolve) => {
    function look() {
      const button = document.querySelector<HTMLElement>(selector);
      if (!button) return requestAnimationFrame(look);
      // A timer set in a frame's callback runs after that frame is painted.
      return setTimeout(() => {
        resolve(performance.now());
        button.click();
      });
    }
    requestAnimationFrame(look);
  });
  Object.assign(window, { pressed });
}

/** One first visit. The times are in seconds from the start of the navigation. */
async function visit(browser: Browser, query: string, button: string, answer: string) {
  const context = await browser.newContext({ ...SLOW_PHONE, serviceWorkers: 'block' });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINE);
  await slowDown(session);
  await page.addInitScript(pressWhenShown, button);
  await page.goto(site + query, { waitUntil: 'commit' });
  const pressed = await page.evaluate<number>('pressed');
  await page.locator(answer).first().waitFor();
  const painted = await page.evaluate(() => performance.getEntriesByName('first-contentful-paint')[0]?.startTime);
  await context.close();
  return { painted: (painted ?? Infinity) / 1000, pressed: pressed / 1000 };
}

async function visits(...how: Parameters<typeof visit>) {
  const all = [];
  for (let run = 0; run < RUNS; run++) all.push(await visit(...how));
  return all;
}

function report(what: string, seconds: number[], target: number) {
  const sorted = seconds.toSorted((a, b) => a - b);
  const [least, median, most] = [0, RUNS >> 1, RUNS - 1].map((place) => sorted[place]?.toFixed(2));
  print(what, `${median} s (${least} to ${most})`);
  expect.soft(Number(median), what).toBeLessThanOrEqual(target);
}

test('on a slow phone, the page paints and the home screen takes a tap', async ({ browser }) => {
  const all = await visits(browser, '', '[data-game] .main', 'html[data-phase=input]');
  report(
    'Phone: first paint',
    all.map(({ painted }) => painted),
    0.7,
  );
  report(
    'Phone: the home screen takes a tap',
    all.map(({ pressed }) => pressed),
    1.2,
  );
});

for (const game of ['skippity', 'skip-bo']) {
  test(`on a slow phone, a link leads to the first move of ${game}`, async ({ browser }) => {
    const offered = 'html[data-phase=input] [data-offer=pick]';
    const all = await visits(browser, `?game=${game}&speed=instant`, offered, '.spots [aria-pressed=true]');
    report(
      `Phone: from a link to a move in ${game}`,
      all.map(({ pressed }) => pressed),
      2.3,
    );
  });
}
