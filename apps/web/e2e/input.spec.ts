import type { Locator, Page } from '@playwright/test';
import { BOARD, CARDS } from './drive/deals.ts';
import { dragByMouse, dragByTouch, pressByKeys } from './drive/gestures.ts';
import { address, centreOf, type Query, Table } from './drive/table.ts';
import { DESKTOP, expect, PHONE, test } from './drive/test.ts';

type Way = (table: Table, from: Locator, to: Locator) => Promise<void>;

const byPresses: Way = async (table, from, to) => {
  await table.press(from);
  await table.press(to);
};

const byKeys: Way = async (table, from, to) => {
  await pressByKeys(table, from);
  await pressByKeys(table, to);
};

const WAYS: readonly { name: string; device: typeof DESKTOP; way: Way }[] = [
  { name: 'taps', device: PHONE, way: byPresses },
  { name: 'a finger’s drag', device: PHONE, way: ({ page }, from, to) => dragByTouch(page, from, to) },
  { name: 'the mouse’s drag', device: DESKTOP, way: ({ page }, from, to) => dragByMouse(page, from, to) },
  { name: 'keys', device: DESKTOP, way: byKeys },
];

for (const { name, device, way } of WAYS) {
  test.describe(`by ${name}`, () => {
    test.use(device);

    test('a skipper hops, and cards are built from the stock and the hand, and discarded', async ({ table }) => {
      await table.open(BOARD);
      await way(table, table.spot('e8'), table.spot('e6'));
      await expect(table.spot('e6')).toHaveAttribute('data-piece', 'R');
      await expect(table.spot('e7')).not.toHaveAttribute('data-piece');

      await table.open(CARDS);
      await way(table, table.spot('s'), table.spot('b1'));
      await expect(table.spot('b1')).toHaveAttribute('data-card', '10');
      await way(table, table.part('h7'), table.spot('b4'));
      await expect(table.spot('b4')).toHaveAttribute('data-card', '7');
      await way(table, table.part('h3'), table.spot('d3'));
      await expect(table.spot('p0-d3')).toHaveAttribute('data-card', '3');
    });
  });
}

test('the keys alone number a wild, take the device and play on', async ({ table, page }) => {
  await table.open(CARDS);
  await byKeys(table, table.part('hW'), table.spot('b1'));
  await expect(table.spot('n1')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(table.spot('b1')).toHaveAttribute('data-card', '2');

  await page.keyboard.press('e');
  await expect(table.spot('ready')).toBeFocused();
  await page.keyboard.press('Enter');
  await table.phase('input');
  await byKeys(table, table.part('h5'), table.spot('b2'));
  await expect(table.spot('b2')).toHaveAttribute('data-card', '5');
});

test.describe('with a thumb resting on the screen', () => {
  test.use(PHONE);

  test('another finger plays, presses the table’s buttons, and those of a dialog', async ({ table, page }) => {
    await table.open(CARDS);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const thumb = { x: 2, y: 500, id: 1 };
    await touch('touchStart', thumb);
    for (const target of [table.part('h7'), table.spot('b1'), table.spot('end'), table.spot('ready')]) {
      const finger = { ...(await centreOf(target)), id: 2 };
      await touch('touchStart', thumb, finger);
      await touch('touchEnd', finger);
    }
    await expect(table.spot('b1')).toHaveAttribute('data-card', '7');
    await expect(table.spot('hand')).toHaveCount(5);
    await table.expectTurn(1);
  });
});

test.describe('in a frame of a long page', () => {
  test.use(PHONE);

  async function openFramed(page: Page, query: Query) {
    const body = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
      <body style="margin: 0; height: 3000px">
      <iframe name="game" src="${address(query)}" style="border: 0; width: 100%; height: 760px"></iframe>
      <p style="margin: 0; height: 60px">The host's own text</p>`;
    await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('host.html');
    const table = new Table(page, page.frame('game') ?? undefined);
    await table.takeTurn();
    return table;
  }

  /** How far the host and the game have scrolled, once a scroll that had begun would show. */
  const scrolled = (page: Page) =>
    Promise.all(
      page.frames().map((frame) =>
        frame.evaluate(async () => {
          for (let frames = 0; frames < 5; frames++) await new Promise(requestAnimationFrame);
          return scrollY;
        }),
      ),
    );

  test('a finger that drags a card scrolls neither page', async ({ page }) => {
    const table = await openFramed(page, CARDS);
    await dragByTouch(page, table.part('h7'), table.spot('b1'));
    await expect(table.spot('b1')).toHaveAttribute('data-card', '7');
    expect(await scrolled(page)).toEqual([0, 0]);

    // The same drag does scroll when it begins outside the game.
    await dragByTouch(page, page.getByText('own text'), table.spot('b1'));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });

  test('the arrow keys scroll neither page, even at the edge of the board', async ({ page }) => {
    const table = await openFramed(page, BOARD);
    await table.spot('a3').focus();
    for (let presses = 0; presses < 4; presses++) await page.keyboard.press('ArrowDown');
    await expect(table.spot('a1')).toBeFocused();
    expect(await scrolled(page)).toEqual([0, 0]);
  });
});
