import { cpus, loadavg } from 'node:os';
import { gzipSync } from 'node:zlib';
import { GAMES, homeWith, WON } from '../e2e/drive/saves.ts';
import { expect, test } from '../e2e/drive/test.ts';
import { en } from '../test/catalogues.js';
import { frameRates } from './frame-rates.ts';
import { memoryHeld, print, processorUse } from './meters.ts';

test.beforeAll(({ browser }) => {
  print(`Chromium ${browser.version()}`, `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
});

test('at most 300 kB, gzipped, come before the first move', async ({ table, page, context, request }) => {
  const urls = new Set<string>();
  context.on('request', (sent) => urls.add(sent.url()));
  // The dearest start: a language to fetch, and a bot that moves first.
  await table.open({ game: 'skip-bo', first: 1, lang: 'fr' });
  for (const worker of page.workers()) urls.add(worker.url());
  const sizes = await Promise.all([...urls].map(async (url) => gzipSync(await (await request.get(url)).body()).length));
  const kB = sizes.reduce((sum, size) => sum + size) / 1000;
  print('Before the first move, gzipped', `${kB.toFixed(1)} kB in ${urls.size} files`);
  expect(kB).toBeLessThanOrEqual(300);
});

test('the home screen’s script is at most 107 kB, gzipped', async ({ page, request }) => {
  await page.goto('./');
  const urls = await page
    .locator('script[src], link[rel=modulepreload][href*="/app-"]')
    .evaluateAll((all) => all.map((tag) => tag.getAttribute('src') ?? tag.getAttribute('href') ?? ''));
  const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await request.get(url)).body()).length));
  const kB = sizes.reduce((sum, size) => sum + size) / 1000;
  print('The home screen’s script, gzipped', `${kB.toFixed(1)} kB in ${urls.length} files`);
  expect(kB).toBeLessThanOrEqual(107);
});

test('the home screen shows before Phaser has loaded', async ({ table, page }) => {
  await page.route('**/assets/stage-*.js', () => {});
  await Promise.all([page.waitForRequest('**/assets/stage-*.js'), page.goto('./', { waitUntil: 'commit' })]);
  await table.press(table.button(en['home.settings']));
  await expect(table.dialog).toBeVisible();
  print('Home works while Phaser is held back', 'yes');
});

for (const game of GAMES) {
  test(`${game} draws 55 frames a second in a deal and in a chain`, async ({ table }) => {
    const rates = await frameRates(table, game, game);
    expect(Math.min(...rates)).toBeGreaterThanOrEqual(55);
  });

  test(`${game} takes under 3% of a core while it waits for the player`, async ({ table, browser }) => {
    await table.open({ game, seed: '1', speed: 'normal' });
    await table.play(game === 'skippity' ? 'e8-e6' : `h${(await table.hand()).at(0)}>d1`);
    // Long enough for the last sound to die away.
    await processorUse(browser, 4000);
    const use = await processorUse(browser, 5000);
    print(`${game}: idle`, `${use.toFixed(1)}% of a core`);
    expect(use).toBeLessThan(3);
  });
}

test('heap, textures and listeners do not grow over 20 games', async ({ table, page, context }) => {
  const seats = [{ kind: 'easy' }, { kind: 'easy' }];
  const setups = GAMES.map((game) => [`setup/${game}`, { format: 1, seats, options: WON[game].record.options }]);
  await homeWith(page, Object.fromEntries(setups));
  const session = await context.newCDPSession(page);
  async function heldAfter(games: number) {
    for (let played = 0; played < games; played++) {
      await table.press(table.button(en['home.play'], table.card(String(GAMES[played % 2]))));
      await table.phase('over');
      await table.press(table.button(en['menu.home']));
    }
    await page.waitForFunction(() => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 2000 })));
    return memoryHeld(session);
  }
  const [before, after] = [await heldAfter(10), await heldAfter(20)];
  print(
    'Heap, before and after 20 games',
    `${(before.bytes / 1e3).toFixed(0)} kB, ${(after.bytes / 1e3).toFixed(0)} kB`,
  );
  for (const kind of ['textures', 'listeners', 'nodes'] as const) {
    print(`Live ${kind}`, `${before[kind]}, ${after[kind]}`);
    expect.soft(after[kind], kind).toBeLessThanOrEqual(before[kind]);
  }
  // The engine's own caches settle by a few kilobytes.
  expect(after.bytes / before.bytes).toBeLessThan(1.01);
});
