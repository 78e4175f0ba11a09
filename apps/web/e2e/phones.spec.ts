import { en } from '../test/catalogues.js';
import { BOARD } from './drive/deals.ts';
import { boxOf, Table } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.use(PHONE);

test('the home screen and a dialog keep out of a notch, whichever way the phone is held', async ({
  table,
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  await page.goto('./');
  for (const [width, height, insets] of [
    [375, 667, { top: 59, bottom: 34, left: 0, right: 0 }],
    [667, 320, { top: 0, bottom: 21, left: 59, right: 59 }],
  ]) {
    await page.setViewportSize({ width, height });
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await table.press(table.button(en['home.settings']));
    for (const part of [page.getByRole('main'), table.dialog]) {
      const { x, y, ...size } = await boxOf(part);
      const margins = { top: y, left: x, bottom: height - y - size.height, right: width - x - size.width };
      expect(Object.keys(insets).filter((side) => margins[side] < insets[side])).toEqual([]);
    }
    await page.keyboard.press('Escape');
  }
});

test('play asks for storage that persists, and progress goes to another device in a file', async ({
  table,
  page,
  browser,
}) => {
  await page.addInitScript('navigator.storage.persist = async () => { window.asked = (window.asked ?? 0) + 1 }');
  await table.open(BOARD);
  expect(await page.evaluate('window.asked')).toBeUndefined();
  await table.play('e8-e6');
  await table.press(table.button(en['menu.open']));
  await table.press(table.button(en['menu.home']));
  expect(await page.evaluate('window.asked')).toBe(1);
  await table.press(table.button(en['home.settings']));
  const [file] = await Promise.all([page.waitForEvent('download'), table.press(table.button(en['progress.save']))]);

  const other = new Table(await browser.newPage());
  await other.page.goto(new URL('./?speed=instant', page.url()).href);
  await other.press(other.button(en['home.settings']));
  const [chooser] = await Promise.all([
    other.page.waitForEvent('filechooser'),
    other.press(other.button(en['progress.load'])),
  ]);
  await chooser.setFiles(await file.path());
  await expect(other.notices).toHaveText(en['progress.loaded']);
  await other.page.keyboard.press('Escape');
  await other.press(other.spot('continue'));
  await expect(other.root.locator('[data-piece]')).toHaveCount(95);
  await other.page.close();
});
