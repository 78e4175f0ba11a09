import { en } from '../test/catalogues.js';
import { CARDS, SECOND_HAND } from './drive/deals.ts';
import { address, boxOf, centreOf } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.use(PHONE);

/** Stops the page's clock, so that the time between two presses is the test's to say. */
async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

/** Opens a game, and gets through its deal in long frames: at its own pace a deal for six takes five seconds. */
async function openDealt(table, query) {
  await table.page.goto(address(query));
  await table.canvas.waitFor({ state: 'attached' });
  while ((await table.phase('dealing', 'handover', 'input')) === 'dealing') await table.page.clock.fastForward(100);
  await table.takeTurn();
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
    await openDealt(table, { ...CARDS, speed });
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
  await table.press(table.button(en['menu.open']));
  await doubleTap(page, table.button(en['menu.home']));
  await page.clock.runFor(1000);
  await table.phase('home');
  await expect(table.dialog).toHaveCount(0);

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
  await table.press(table.button(en['home.together']));
  await table.dialog.waitFor();
  await page.touchscreen.tap(x, y);
  await table.press(table.button(en['home.play'], table.card('skippity')));
  await table.phase('input');
});

test('Enter twice on a slot does not choose a wild’s number', async ({ table, page }) => {
  await openDealt(table, { ...CARDS, speed: 'fast' });
  await table.press(table.part('hW'));
  await stopClock(page);
  await table.spot('b1').focus();
  for (const _ of ['once', 'twice']) await page.keyboard.press('Enter');
  await expect(table.spot('n1')).toBeFocused();
  await page.clock.fastForward(600);
  await page.keyboard.press('Enter');
  await expect(table.spot('b1')).toHaveAttribute('data-card', '1');
});

const QUICK = {
  game: 'skip-bo',
  seats: 'human,wren,mouse,mouse,mouse,mouse',
  completed: 'restart',
  seed: 's0',
  taps: 'one',
};

/** Ways to press one spot again and again, wherever the table has moved on to. */
const INPUTS = {
  finger: (page, { x, y }) => page.touchscreen.tap(x, y),
  mouse: (page, { x, y }) => page.mouse.click(x, y),
  key: (page) => page.keyboard.press('Enter'),
};

for (const [speed, gap] of [
  ['instant', 120],
  ['normal', 340],
]) {
  test(`two presses on a stock, ${gap} ms apart at ${speed} speed, build one card`, async ({ table, page }) => {
    for (const [input, press] of Object.entries(INPUTS)) {
      // The same address would return to the same game.
      await openDealt(table, { ...QUICK, speed, input });
      await stopClock(page);
      const point = await centreOf(table.spot('s'));
      await table.spot('s').focus();
      for (const wait of [gap, 1500]) {
        await press(page, point);
        await page.clock.runFor(wait);
      }
      await expect(table.spot('s')).toHaveAccessibleName(/19 left/);
      await press(page, point);
      await page.clock.resume();
      await expect(table.spot('s')).toHaveAccessibleName(/18 left/);
    }
  });
}

for (const input of ['finger', 'key']) {
  test(`a ${input} that hurries the bots after a discard builds nothing when the turn comes`, async ({
    table,
    page,
  }) => {
    await openDealt(table, { ...CARDS, seats: 'human,mouse', taps: 'one', speed: 'fast' });
    await table.press(table.spot('discard'));
    await table.press(table.part('h3'));
    await stopClock(page);
    const point = await centreOf(table.spot('d1'));
    await table.spot('d1').focus();
    for (let presses = 0, more = 4; more > 0; presses++) {
      await INPUTS[input](page, point);
      await page.clock.runFor(300 + 200 * (presses % 4));
      if (presses > 0 && (await table.root.getAttribute('data-phase')) === 'input') more--;
    }
    await expect(table.spot('d1')).toHaveAttribute('data-card', '3');
    await expect(page.getByRole('log')).toContainText(/You: to move\.$/);
  });
}

test('no number of taps on the middle of the table shows the other’s hand', async ({ table, page }) => {
  await page.goto(address(CARDS));
  await table.phase('handover');
  const { x, y } = await centreOf(table.spot('ready'));
  await table.takeTurn();
  await stopClock(page);
  for (let taps = 0; taps < 20; taps++) {
    await page.touchscreen.tap(x + 3 + (taps % 3) * 20, y);
    // The discard is made for the player, so that the finger is on the middle already.
    for (const part of taps === 0 ? ['h3', 'd1'] : []) await table.part(part).dispatchEvent('click');
    await page.clock.runFor(250);
  }
  expect([await table.phase('handover', 'input'), await table.hand()]).toEqual(['handover', []]);
});

test('a tap just under a partner’s name opens their piles, and builds nothing', async ({ table, page }) => {
  await table.open({ ...QUICK, partners: 'true' });
  for (const viewport of [PHONE.viewport, { width: 360, height: 640 }]) {
    await page.setViewportSize(viewport);
    // The browser tells the table of its new size in real time, and the names are then made anew.
    await expect.poll(async () => Math.round((await boxOf(table.canvas)).width)).toBe(viewport.width);
    await page.clock.runFor(1000);
    const { x, y, height } = await boxOf(page.locator('.plate[data-seat="3"] b'));
    await page.touchscreen.tap(x + 20, y + height + 10);
    await expect(table.dialog).toContainText('20 cards in the stock');
    await page.keyboard.press('Escape');
  }
});

test('a second finger that lands during a drag leaves the move to be made', async ({ table, page }) => {
  await table.open(CARDS);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = async (spot, id) => ({ ...(await centreOf(spot)), id });
  const [from, over, to, other] = [
    await at(table.part('h7'), 1),
    await at(table.spot('b2'), 1),
    await at(table.spot('b1'), 1),
    await at(table.spot('s'), 2),
  ];
  await touch('touchStart', from);
  await touch('touchMove', over);
  await touch('touchStart', over, other);
  await touch('touchMove', to, other);
  await touch('touchEnd', to);
  await expect(table.spot('b1')).toHaveAttribute('data-card', '7');
});

test('names that were typed stay when a tap outside puts the keyboard away, in fields that are wide enough', async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(address({}));
  await table.press(table.button(en['home.together.here'], await table.way(en['home.together'], 'skippity')));
  await table.press(table.button(en['setup.add']));
  const field = page.getByLabel('Name of player 2');
  await field.fill('Grandma');
  for (const _ of ['once', 'twice']) await page.touchscreen.tap(4, 300);
  await expect(field).toHaveValue('Grandma');
  await expect(field).not.toBeFocused();
  expect((await boxOf(field)).width).toBeGreaterThan(130);
});

test('a double tap on Play picks nothing up on the table that it opens', async ({ table, page }) => {
  await page.goto(address({}));
  const { x, y } = await centreOf(table.button(en['home.play'], table.card('skippity')));
  await stopClock(page);
  await page.touchscreen.tap(x, y);
  await expect(async () => {
    await page.clock.runFor(1);
    await expect(table.offers('pick').first()).toBeVisible({ timeout: 200 });
  }).toPass();
  await page.touchscreen.tap(x + 2, y + 2);
  await expect(table.picked).toHaveCount(0);
  await page.clock.runFor(1500);
  await page.touchscreen.tap(x + 2, y + 2);
  await expect(table.picked).toHaveCount(1);
});
