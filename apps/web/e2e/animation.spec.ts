import { expectBoardDrawn, expectFullResolution, FACES, isNear, type Pixel, patch } from './drive/canvas.ts';
import { film, installClock, stopClock } from './drive/clock.ts';
import { BOARD, CARDS } from './drive/deals.ts';
import { address, type Query, type Table } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.beforeEach(({ page }) => installClock(page));

const share = (rows: Pixel[][], matches: (pixel: Pixel) => boolean) =>
  rows.flat().filter(matches).length / rows.flat().length;

/** Opens a game at normal speed with the clock stopped, as its deal begins. */
async function beginDeal(table: Table, query: Query) {
  await stopClock(table.page);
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

for (const [query, move, deviceScaleFactor] of [
  [BOARD, 'e8-e6', 1],
  [BOARD, 'e8-e6', 2],
  [CARDS, 'h7>b1', 1],
  [CARDS, 'h7>b1', 2],
] as const) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ ...(deviceScaleFactor > 1 && PHONE), deviceScaleFactor });

    test(`drawing only what moves in ${query.game} leaves the same pixels as drawing everything`, async ({
      table,
      page,
    }) => {
      await beginMove(table, query, move);
      await page.clock.runFor(1200);
      const partial = await table.canvas.evaluateHandle((canvas: HTMLCanvasElement) => {
        const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
        // As when the browser has dropped the canvas's memory.
        canvas.getContext('2d')?.reset();
        canvas.dispatchEvent(new Event('contextrestored'));
        return pixels;
      });
      await page.clock.runFor(50);
      const { drawn, differing } = await table.canvas.evaluate((canvas: HTMLCanvasElement, before) => {
        const full = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
        // The canvas gives colours divided by their alpha, which enlarges a rounding in a faint shadow.
        const light = (pixels, i) => (i % 4 === 3 ? pixels[i] : (pixels[i] * pixels[i | 3]) / 255);
        const differs = (_, i) => Math.abs(light(full, i) - light(before, i)) > 2;
        return { drawn: full.some(Boolean), differing: full.filter(differs).length };
      }, partial);
      expect({ drawn, differing }).toEqual({ drawn: true, differing: 0 });
    });
  });
}

test('a click during the deal or a bot’s move hurries it, and picks nothing', async ({ table, page }) => {
  await beginDeal(table, { ...BOARD, seats: 'human,easy', first: 1 });
  await table.spot('e8').click();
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

test('on a device so slow that a glide gets one frame, the gold marks are drawn', async ({ table, page }) => {
  await beginDeal(table, BOARD);
  await table.spot('a1').click();
  await table.phase('input');
  await table.spot('e8').click();
  await page.clock.fastForward(400);
  await page.clock.runFor(16);
  const dot = await patch(table, 'e6', [0.47, 0.47, 0.53, 0.53]);
  expect(share(dot, (pixel) => isNear(pixel, '#bc8422'))).toBeGreaterThan(0.5);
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
