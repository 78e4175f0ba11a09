import { en } from '../test/catalogues.js';
import { CARDS, SECOND_HAND } from './drive/deals.ts';
import { storedEntries } from './drive/saves.ts';
import { address, boxOf, centreOf } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.use(PHONE);

/** Stops the page's clock, so that the time between two presses is the test's to say. */
async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

async function doubleTap(page, element) {
  const { x, y } = await centreOf(element);
  for (const dx of [0, 3]) await page.touchscreen.tap(x + dx, y);
}

test.beforeEach(({ page }) => page.clock.install());

test('the button that shows a hand lies on no seat’s panel, and on no button that ends a turn', async ({
  table,
  page,
}) => {
  for (const seats of ['human,easy,human', 'human,human,easy,easy,easy,easy']) {
    await page.goto(address({ ...CARDS, seats }));
    await table.phase('handover');
    for (const [width, height] of [
      [390, 844],
      [320, 568],
      [740, 340],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        const ready = await boxOf(table.spot('ready'));
        const others = await Promise.all((await page.locator('.panel, [data-spot=end]').all()).map(boxOf));
        const meets = ({ x, y, width: w, height: h }) =>
          x < ready.x + ready.width && ready.x < x + w && y < ready.y + ready.height && ready.y < y + h;
        expect(Math.max(...others.map(({ x, width: w }) => x + w))).toBeLessThan(width);
        expect(others.filter(meets)).toEqual([]);
      }, `${seats} at ${width}×${height}`).toPass({ timeout: 20_000 });
    }
  }
});

test('taps that hurry a bot, a second apart, do not show the next hand even where its button appears', async ({
  table,
  page,
}) => {
  await page.goto(address({ ...CARDS, seats: 'human,easy,human', speed: 'slow' }));
  await table.press(page.locator('.spots'));
  await table.phase('handover');
  const { x, y } = await centreOf(table.spot('ready'));
  await stopClock(page);
  await table.takeTurn();
  await table.move('h3>d1');
  for (let more = 3; more > 0; more -= Number((await table.root.getAttribute('data-phase')) === 'handover')) {
    await page.touchscreen.tap(x, y);
    await page.clock.fastForward(200);
    if ((await table.root.getAttribute('data-phase')) === 'handover') await page.clock.fastForward(800);
    expect(await table.root.getAttribute('data-phase')).not.toBe('input');
  }
  await page.clock.fastForward(2000);
  await page.touchscreen.tap(x, y);
  await table.phase('input');
});

for (const [key, speed] of [
  ['Space', 'normal'],
  ['Enter', 'instant'],
]) {
  test(`${key}, again and again on a discard at ${speed} speed, shows no hand until the key has rested`, async ({
    table,
    page,
  }) => {
    await table.open({ ...CARDS, speed });
    await stopClock(page);
    await table.press(table.part('h3'));
    await table.spot('d1').focus();
    for (let presses = 0; presses < 5; presses++) {
      await page.keyboard.press(key);
      await page.clock.fastForward(presses * 250);
    }
    expect([await table.phase('handover', 'input'), await table.hand()]).toEqual(['handover', []]);
    await page.clock.fastForward(1000);
    await page.keyboard.press(key);
    await table.phase('input');
    expect(await table.hand()).toEqual(SECOND_HAND);
  });
}

test('the second tap of a double tap does nothing on the next screen', async ({ table, page }) => {
  await page.goto(address({}));
  await table.press(table.button(en['home.play'], table.card('skip-bo')));
  await table.phase('input');
  await stopClock(page);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['pointerdown', 'click']) document.addEventListener(type, () => window.heard.push(type), true);
  });
  const heard = () => page.evaluate(() => window.heard.splice(0));
  await table.press(table.button(en['menu.open']));
  await heard();
  await doubleTap(page, table.button(en['menu.home']));
  await table.phase('home');
  expect([await heard(), await storedEntries(page, 'preference/setup')]).toEqual([['pointerdown', 'click'], []]);

  await page.clock.resume();
  await page.goto(address(CARDS));
  await table.phase('handover');
  await stopClock(page);
  await doubleTap(page, table.spot('ready'));
  await table.move('hW>b1');
  await doubleTap(page, table.spot('n9'));
  await expect(table.spot('b1')).toHaveAttribute('data-card', '9');
  await expect(table.dialog).toHaveCount(0);
});

test('a tap beside a dialog closes it, and does not press what lay beneath', async ({ table, page }) => {
  await page.goto(address({}));
  const { x, y } = await centreOf(table.button(en['home.statistics']));
  await table.press(table.button(en['home.learn']));
  await table.dialog.waitFor();
  await page.touchscreen.tap(x, y);
  await table.press(table.button(en['home.play'], table.card('skippity')));
  await table.phase('input');
});

test('Enter twice on a slot does not choose a wild’s number', async ({ table, page }) => {
  await table.open({ ...CARDS, speed: 'fast' });
  await table.press(table.part('hW'));
  await stopClock(page);
  await table.spot('b1').focus();
  for (const _ of ['once', 'twice']) await page.keyboard.press('Enter');
  await expect(table.spot('n1')).toBeFocused();
  await page.clock.fastForward(600);
  await page.keyboard.press('Enter');
  await expect(table.spot('b1')).toHaveAttribute('data-card', '1');
});
