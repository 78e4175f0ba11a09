import { en } from '../test/catalogues.js';
import { violationsOn } from './drive/axe.ts';
import { BOARD, CARDS } from './drive/deals.ts';
import { dragByTouch } from './drive/gestures.ts';
import { allButLast, continueGame, homeWith, WON } from './drive/saves.ts';
import { boxOf } from './drive/table.ts';
import { expect, PHONE, STILL, test } from './drive/test.ts';
import { textFlaws } from './drive/text-flaws.ts';

test.use({ ...PHONE, ...STILL });

/** Goes through the game's screens, and calls `look` at each. */
async function tour(table, query, look) {
  const { page } = table;
  const save = (game) => ({ format: 1, id: game, record: allButLast(WON[game].record) });
  await homeWith(page, { 'save/skippity': save('skippity'), 'save/skip-bo': save('skip-bo') }, query);
  await table.spot('continue').first().waitFor();
  await look('home');
  for (const [name, shown] of [
    ['home.more', '.dialog'],
    ['home.together', '.dialog'],
    ['home.today', '.streak'],
    ['home.settings', '.dialog'],
    ['home.journey', '.stage-card'],
    ['home.puzzles', '.puzzle-grid'],
    ['home.trophies', '.shelf'],
  ]) {
    await table.button(en[name]).last().dispatchEvent('click');
    await page.locator(shown).first().waitFor();
    await look(name);
    await page.goBack();
  }
  for (const game of ['skippity', 'skip-bo']) {
    await continueGame(table, game);
    await look(game);
    await table.play(...WON[game].moves.slice(-1));
    await look(`${game} score`);
    await table.button(en['menu.home']).dispatchEvent('click');
  }
}

/** Runs in the page: each text that is on top, with the size of its type on the screen. */
function typeSizes() {
  const top = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.body;
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return [...top.querySelectorAll(':not(.unseen, .unseen *, option, style)')]
    .filter((element) => hasText(element) && element.checkVisibility())
    .map((element) => {
      const layer = element.closest('.layer');
      const zoom = layer ? layer.getBoundingClientRect().width / layer.offsetWidth : 1;
      return [element.textContent, Number.parseFloat(getComputedStyle(element).fontSize) * zoom];
    });
}

for (const [width, height] of [
  [768, 1024],
  [1024, 768],
]) {
  test(`on a tablet of ${width} by ${height}, large print has no text under 18 px or 7:1`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    await tour(table, { print: 'large' }, async (screen) => {
      const small = (await page.evaluate(typeSizes)).filter(([, size]) => size < 17.9);
      expect.soft([small, await page.evaluate(textFlaws)], screen).toEqual([[], []]);
      if (width > height) return;
      expect.soft(await violationsOn(page, { runOnly: ['color-contrast-enhanced'] }), screen).toEqual([]);
    });
  });
}

test('text follows a browser’s font size that is doubled, and still fits a phone', async ({ table, page, context }) => {
  const middle = async () =>
    (await page.evaluate(typeSizes)).map(([, size]) => size).reduce((a, b, _, all) => a + b / all.length, 0);
  const usual = {};
  await tour(table, {}, async (screen) => Object.assign(usual, { [screen]: await middle() }));
  await page.evaluate(() => localStorage.clear());
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await tour(table, {}, async (screen) => {
    // On the table, text takes what room the cards can spare.
    expect.soft((await middle()) / usual[screen], screen).toBeGreaterThan(screen in WON ? 1.4 : 1.8);
    const flaws = (await page.evaluate(textFlaws)).filter((flaw) => !flaw.endsWith('out of view'));
    expect.soft(flaws, screen).toEqual([]);
  });
});

test('the setting gives a hand that does not overlap, and outlives a reload', async ({ table, page }) => {
  await table.open({ ...CARDS, seats: 'human,easy' });
  await table.press(table.button(en['menu.open']));
  await page.getByRole('switch', { name: en['settings.print'] }).check();
  await page.reload();
  await table.takeTurn();
  const [first, second] = await Promise.all([0, 1].map((i) => boxOf(table.spot('hand').nth(i))));
  expect(second.x - first.x - first.width).toBeGreaterThan(1);
});

test('a magnified board moves by arrows and swipes, and follows each hop', async ({ table, page }) => {
  await table.open({ ...BOARD, print: 'large' });
  const small = (await boxOf(table.spot('e6'))).width;
  await table.press(table.spot('magnify'));
  expect((await boxOf(table.spot('e6'))).width / small).toBeGreaterThan(1.5);
  await table.play('e8-e6');
  await table.press(table.button(en['board.down']));
  await table.press(table.button(en['board.right']));
  await expect(table.spot('j1')).toBeVisible();
  await dragByTouch(page, table.spot('g2'), table.spot('j2'));
  await expect(table.spot('c1')).toBeVisible();
  await table.press(table.spot('hint'));
  await page.locator('.arrows').waitFor();
  await table.press(table.spot('magnify'));
  await expect(page.locator('[data-piece]')).toHaveCount(95);
});
