import { expectBoardDrawn, expectFullResolution, FACES, isNear, type Pixel, patch } from './drive/canvas.ts';
import { film, installClock, stopClock } from './drive/clock.ts';
import { BOARD, CARDS, FIRST_HAND } from './drive/deals.ts';
import { address, centreOf, type Query, type Table } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.beforeEach(({ page }) => installClock(page));

const share = (rows: Pixel[][], matches: (pixel: Pixel) => boolean) =>
  rows.flat().filter(matches).length / rows.flat().length;

/** Opens a game at normal speed with the clock stopped, as its deal begins. */
async function beginDeal(table: Table, query: Query) {
  await stopClock(table.page);
  await openStopped(table, query);
}

/** The same, once the clock is stopped. */
async function openStopped(table: Table, query: Query) {
  await table.page.goto(address({ ...query, speed: 'normal' }));
  // Phaser needs a frame or two to start.
  const started = () => table.page.clock.runFor(16).then(() => table.canvas.count());
  await expect.poll(started, { intervals: [20] }).toBe(1);
}

/** Clicks the deal away, and makes a move that then stays at the start of its animation. */
async function beginMove(table: Table, query: Query, move: string) {
  await beginDeal(table, query);
  await table.press(table.root.locator('.spots'));
  await table.takeTurn();
  await table.move(move);
  await table.phase('animating');
}

test('during a hop the canvas shows the skipper in mid-flight', async ({ table }) => {
  const isRed = async (square: string) =>
    share(await patch(table, square, [0.2, 0.2, 0.8, 0.8]), (pixel) => isNear(pixel, FACES.R)) > 0.25;
  await beginMove(table, BOARD, 'e8-e6');
  const frames = await film(table, 'animating', 32, async () => {
    const path = ['e8', 'e7', 'e6'];
    const red = await Promise.all(path.map(isRed));
    return path.filter((_, i) => red[i]).join();
  });
  expect([...new Set(frames)].filter((place) => place.length === 2)).toEqual(['e8', 'e7', 'e6']);
  await expectBoardDrawn(table);
});

test('during the deal the canvas shows a card in mid-flight', async ({ table }) => {
  await beginDeal(table, { ...CARDS, stock: 10 });
  // Bare felt above the stock, which a card crosses on its way from the draw pile.
  const covered = async () => share(await patch(table, 'p0-s', [0, -0.6, 1, -0.4]), (pixel) => pixel[3] === 255);
  const frames = await film(table, 'dealing', 64, covered);
  expect(frames.at(0)).toBe(0);
  expect(Math.max(...frames)).toBeGreaterThan(0.3);
  expect(frames.at(-1)).toBe(0);
});

test('a click during the deal finishes it, and picks nothing', async ({ table }) => {
  await beginDeal(table, BOARD);
  await table.page.clock.runFor(500);
  await table.phase('dealing');
  await table.spot('e8').click();
  await table.phase('input');
  await expect(table.picked).toHaveCount(0);
});

test('a click during a bot’s move hurries it, and picks nothing', async ({ table, page }) => {
  await beginDeal(table, { ...BOARD, seats: 'human,easy', first: 1 });
  await table.spot('a1').click();
  await table.phase('animating');
  // The clock stands still, and any first turn is one hop, so only this click can bring the person's turn.
  await table.spot('a1').click();
  await table.phase('input');
  await expect(table.picked).toHaveCount(0);
  await expect(page.locator('[data-piece]')).toHaveCount(95);
});

test('a click during the player’s own move finishes it, and counts', async ({ table }) => {
  await beginMove(table, CARDS, 'h7>b1');
  await table.part('h8').click();
  await table.phase('input');
  await expect(table.picked).toHaveAttribute('data-card', '8');
});

test('grabbing at a stock card that is in flight never takes the card under it', async ({ table, page }) => {
  await beginMove(table, CARDS, 's>b1');
  await page.clock.runFor(64);
  await table.move('s>b2');
  await table.phase('input');
  await expect(table.spot('b1')).toHaveAttribute('data-card', '10');
  await expect(table.spot('s')).toHaveAttribute('data-card', '5');
  await expect(table.spot('b2')).not.toHaveAttribute('data-card');
});

test('a double click makes one move at most', async ({ table, page }) => {
  await beginMove(table, CARDS, 'h7>b1');
  await table.part('hW').click();
  const { x, y } = await centreOf(table.spot('b1'));
  await page.mouse.dblclick(x, y);
  await table.phase('input');
  await expect(table.spot('b1')).toHaveAttribute('data-card', '8');

  await table.part('h3').dblclick();
  expect(await table.hand()).toEqual(FIRST_HAND.toSpliced(3, 1).toSpliced(1, 1));
});

test('impatient presses after a discard do not show the next player’s hand', async ({ table, page }) => {
  await beginDeal(table, CARDS);
  await table.press(table.root.locator('.spots'));
  await table.takeTurn();
  await table.press(table.part('h3'));
  const pressAfter = (ms: number) => page.clock.runFor(ms).then(() => page.keyboard.press('Enter'));
  await table.spot('d1').focus();
  for (let presses = 0; presses < 5; presses++) await pressAfter(100);
  expect([await table.phase('handover', 'input'), await table.hand()]).toEqual(['handover', []]);
  await pressAfter(600);
  await table.phase('input');
});

test('a pause does not hurry the rest of a bot’s turn', async ({ table, page }) => {
  async function secondMove(interrupt: () => Promise<unknown>) {
    await openStopped(table, { game: 'skip-bo', seats: 'human,hard', seed: 1, first: 1, stock: 10 });
    await table.press(table.root.locator('.spots'));
    await table.phase('animating');
    await interrupt();
    await table.phase('animating');
    const said = () => table.root.locator('[role=log] p').count();
    const before = await said();
    let ms = 0;
    for (; (await said()) === before; ms += 50) await page.clock.runFor(50);
    return ms;
  }
  await stopClock(page);
  const hurried = await secondMove(() => table.press(table.root.locator('.spots')));
  const paused = await secondMove(() => page.keyboard.press('p').then(() => table.press(table.button('Resume'))));
  expect(paused).toBeGreaterThan(2 * hurried);
});

test('a hidden tab that comes back finishes its animation, and the bot answers', async ({ table, page }) => {
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      Object.defineProperty(document, 'visibilityState', { value: value ? 'hidden' : 'visible', configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await beginMove(table, { ...BOARD, seats: 'human,easy' }, 'e8-e6');
  await page.clock.runFor(100);
  await setHidden(true);
  await page.clock.fastForward('10:00');
  await setHidden(false);
  await page.clock.resume();
  await table.phase('input');
  expect(await page.locator('[data-piece]').count()).toBeLessThan(95);
  await expectBoardDrawn(table);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 2 });

  for (const game of ['skippity', 'skip-bo']) {
    test(`the first deal of ${game} is animated, from a link and from the home screen`, async ({ table, page }) => {
      const dealLasts = async () => (await film(table, 'dealing', 250, async () => null)).length * 250;
      await beginDeal(table, { game });
      expect(await dealLasts()).toBeGreaterThan(1000);
      await table.press(table.button('Menu'));
      await table.press(table.button('Home'));
      await page.setViewportSize({ width: 360, height: 640 });
      await table.press(table.button('New game', table.card(game)));
      expect(await dealLasts()).toBeGreaterThan(1000);
    });
  }

  test('turning it during a hop lays the table out again, with nothing misplaced', async ({ table, page }) => {
    await beginMove(table, BOARD, 'e8-e6');
    await page.clock.runFor(150);
    await page.setViewportSize({ width: PHONE.viewport.height, height: PHONE.viewport.width });
    await table.phase('input');
    await page.clock.resume();
    await expectFullResolution(table);
    for (const spot of ['a1', 'j10', 'end']) await expect(table.spot(spot)).toBeInViewport({ ratio: 1 });
    await expect(table.spot('e6')).toHaveAttribute('data-piece', 'R');
    await expectBoardDrawn(table);
  });
});
