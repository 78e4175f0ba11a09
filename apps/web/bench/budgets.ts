import { cpus, loadavg } from 'node:os';
import { gzipSync } from 'node:zlib';
import { GAMES, homeWith, WON } from '../e2e/drive/saves.ts';
import { Table } from '../e2e/drive/table.ts';
import { expect, test } from '../e2e/drive/test.ts';
import { ABOUT, LANGUAGES } from '../src/i18n/languages.ts';
import { en } from '../test/catalogues.js';
import { frameRates } from './frame-rates.ts';
import { memoryHeld, print, processorUse } from './meters.ts';

test.beforeAll(({ browser }) => {
  print(`Chromium ${browser.version()}`, `${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`);
});

/** Runs in the page: notes when a person may first move. */
function markFirstMove() {
  new MutationObserver((_, observer) => {
    if (document.documentElement.dataset.phase !== 'input') return;
    performance.mark('first move');
    observer.disconnect();
  }).observe(document, { subtree: true, attributeFilter: ['data-phase'] });
}

/** Runs in the page: the typefaces that it asked for only after that. */
async function laterFaces() {
  await document.fonts.ready;
  const from = performance.getEntriesByName('first move')[0]?.startTime ?? Infinity;
  const later = performance.getEntriesByType('resource').filter(({ startTime }) => startTime >= from);
  return later.map(({ name }) => name).filter((url) => /\/(ja|ar)-face-/.test(url));
}

test('at most 300 kB, gzipped, come before the first move in each language', async ({ browser, request }) => {
  async function kBOf(urls: readonly string[]) {
    const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await request.get(url)).body()).length));
    return sizes.reduce((sum, size) => sum + size, 0) / 1000;
  }
  const results = [];
  for (const lang of LANGUAGES) {
    const context = await browser.newContext();
    const urls = new Set<string>();
    context.on('request', (sent) => urls.add(sent.url()));
    await context.addInitScript(markFirstMove);
    const page = await context.newPage();
    // The dearest start: a bot that moves first.
    await new Table(page).open({ game: 'skip-bo', first: 1, lang });
    for (const worker of page.workers()) urls.add(worker.url());
    if (ABOUT[lang].typeface) await expect.poll(() => page.evaluate(laterFaces)).toHaveLength(2);
    const later = await page.evaluate(laterFaces);
    const before = [...urls].filter((url) => !later.includes(url));
    await context.close();
    const kB = await kBOf(before);
    const face = ABOUT[lang].typeface ? `, and then ${(await kBOf(later)).toFixed(1)} kB of typeface` : '';
    print(`Before the first move in ${lang}`, `${kB.toFixed(1)} kB in ${before.length} files${face}`);
    results.push({ lang, kB });
  }
  const worst = results.reduce((most, one) => (one.kB > most.kB ? one : most));
  print('Before the first move, gzipped', `${worst.kB.toFixed(1)} kB at the most, in ${worst.lang}`);
  expect(worst.kB).toBeLessThanOrEqual(300);
});

test('the home screen’s script is at most 85 kB, gzipped', async ({ page, request }) => {
  await page.goto('./');
  const named = await page
    .locator('script[src], link[rel=modulepreload][href*="/app-"]')
    .evaluateAll((all) => all.map((tag) => tag.getAttribute('src') ?? tag.getAttribute('href') ?? ''));
  // Two tags may name one file, which is fetched once.
  const urls = [...new Set(named)];
  const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await request.get(url)).body()).length));
  const kB = sizes.reduce((sum, size) => sum + size) / 1000;
  print('The home screen’s script, gzipped', `${kB.toFixed(1)} kB in ${urls.length} files`);
  expect(kB).toBeLessThanOrEqual(85);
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
