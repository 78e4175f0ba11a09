import type { Page } from '@playwright/test';
import { expectBoardDrawn, expectFullResolution, isNear, patch } from './drive/canvas.ts';
import { BOARD, CARDS } from './drive/deals.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.describe('with 3 device pixels to one', () => {
  test.use({ ...PHONE, deviceScaleFactor: 3 });

  test('a card’s figure is sharp', async ({ table }) => {
    await table.open(CARDS);
    await expectFullResolution(table);
    // The green channel goes from about 80 to 255 at the figure's edge. Enlarged art climbs at most half as steeply.
    const steepestEdge = async () => {
      const rows = await patch(table, 's', [0.25, 0.55, 0.75, 0.65]);
      const greens = rows.map((row) => row.map(([, green = 0]) => green));
      return Math.max(...greens.flatMap((row) => row.map((green, i) => Math.abs(green - (row[i - 1] ?? green)))));
    };
    await expect.poll(steepestEdge).toBeGreaterThan(120);
  });
});

test('each colour of skipper has a shape of its own', async ({ table }) => {
  await table.open(BOARD);
  await expectBoardDrawn(table);
  const emblemOn = async (square: string) => {
    const rows = await patch(table, square, [0.28, 0.25, 0.72, 0.69]);
    return rows.flat().map((pixel) => isNear(pixel, '#ffffff') || isNear(pixel, '#7d5b00'));
  };
  const squares = ['a8', 'a10', 'a9', 'a1', 'b1'];
  expect(new Set(await Promise.all(squares.map((name) => table.spot(name).getAttribute('data-piece')))).size).toBe(5);

  const emblems = await Promise.all(squares.map(emblemOn));
  for (const [i, one] of emblems.entries()) {
    for (const other of emblems.slice(0, i)) {
      const differing = one.filter((inked, pixel) => inked !== other[pixel]);
      expect(differing.length / one.length).toBeGreaterThan(0.1);
    }
  }
});

/** The game draws with WebGL only on a real GPU, so the software renderer claims to be one. */
const spoofGpu = (page: Page) =>
  page.addInitScript(() => {
    const UNMASKED_RENDERER = 0x9246;
    const { prototype: context } = WebGLRenderingContext;
    context.getParameter = new Proxy(context.getParameter, {
      apply: (real, gl, [name]) => (name === UNMASKED_RENDERER ? 'A fast GPU' : real.call(gl, name)),
    });
    // Keeping the drawing buffer lets the test read it between frames.
    const overrides = { failIfMajorPerformanceCaveat: false, preserveDrawingBuffer: true };
    const { prototype: canvas } = HTMLCanvasElement;
    canvas.getContext = new Proxy(canvas.getContext, {
      apply: (real, element, [kind, options]) => real.call(element, kind, { ...options, ...overrides }),
    });
  });

test('WebGL draws the table, and after a lost context the table and the bot go on', async ({ table, page }) => {
  await spoofGpu(page);
  await table.open({ ...BOARD, seats: 'human,easy' });
  await expectBoardDrawn(table);

  const loser = await table.canvas.evaluateHandle(async (canvas: HTMLCanvasElement) => {
    const extension = canvas.getContext('webgl')?.getExtension('WEBGL_lose_context');
    if (!extension) throw new Error('The table is not drawn with WebGL');
    const lost = new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve));
    extension.loseContext();
    await lost;
    return extension;
  });
  await table.play('e8-e6');
  expect(await page.locator('[data-piece]').count()).toBeLessThan(95);

  await loser.evaluate((extension) => extension.restoreContext());
  await expectBoardDrawn(table);
});

test('WebGL animates a deal and a hop, draws again in a resized window, and is given up at the end', async ({
  table,
  page,
}) => {
  await spoofGpu(page);
  await table.open({ ...BOARD, speed: 'fast' });
  expect(await table.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.getContext('webgl') !== null)).toBe(true);
  await table.play('e8-e6');
  await page.setViewportSize({ width: 700, height: 900 });
  await expectFullResolution(table);
  await expectBoardDrawn(table);
  const canvas = await table.canvas.elementHandle();
  await table.press(table.button('Menu'));
  await table.press(table.button('Home'));
  await expect
    .poll(() => canvas.evaluate((old: HTMLCanvasElement) => old.getContext('webgl')?.isContextLost()))
    .toBe(true);
});
