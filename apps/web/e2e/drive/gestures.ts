import type { Locator, Page } from '@playwright/test';
import { boxOf, centreOf, type Table } from './table.ts';

const STEPS = 6;

/** Drags with the mouse, from the middle of one element to the middle of another. */
export async function dragByMouse({ mouse }: Page, from: Locator, to: Locator) {
  const [start, end] = [await centreOf(from), await centreOf(to)];
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: STEPS });
  await mouse.up();
}

/** Drags with a finger, over each element in turn. The touches go through the browser's own input, so they scroll whatever lets them. */
export async function dragByTouch(page: Page, from: Locator, ...over: Locator[]) {
  const session = await page.context().newCDPSession(page);
  let start = await centreOf(from);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  for (const end of await Promise.all(over.map(centreOf))) {
    for (let step = 1; step <= STEPS; step++) {
      const point = {
        x: start.x + ((end.x - start.x) * step) / STEPS,
        y: start.y + ((end.y - start.y) * step) / STEPS,
      };
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    }
    start = end;
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await session.detach();
}

/** Takes the focus to a spot with the arrow keys alone, and presses Enter on it. */
export async function pressByKeys({ page, root }: Table, spot: Locator) {
  const goal = await centreOf(spot);
  for (let presses = 0; presses < 30; presses++) {
    if (await spot.evaluate((element) => element === document.activeElement)) return page.keyboard.press('Enter');
    const { x, y, height } = await boxOf(root.locator(':focus'));
    const way = goal.y < y ? 'Up' : goal.y > y + height ? 'Down' : goal.x < x ? 'Left' : 'Right';
    await page.keyboard.press(`Arrow${way}`);
  }
  throw new Error(`The arrow keys do not reach ${spot}`);
}
