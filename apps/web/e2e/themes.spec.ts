import type { Page } from '@playwright/test';
import { THEMES } from '../src/themes/names.ts';
import { DESKTOP, expect, PHONE, STILL, test } from './drive/test.ts';

test.use({ ...DESKTOP, ...STILL });

/** Runs in the page: each text that has too little contrast with some patch of `backdrop`, by WCAG's level AA. */
async function faintTexts(backdrop: string) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(backdrop), (char) => char.charCodeAt(0))]));
  const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', { willReadFrequently: true });
  pen.drawImage(bitmap, 0, 0);
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  // About the size of a letter, so that a thread or a star does not count as the ground.
  const PATCH = 8;
  function groundAt(x, y) {
    const { data } = pen.getImageData(x, y, PATCH, PATCH);
    return (
      Array.from({ length: PATCH ** 2 }, (_, i) => light(data.subarray(4 * i))).reduce((a, b) => a + b) / PATCH ** 2
    );
  }
  const texts = document.createTreeWalker(document.querySelector('.skip-table-surface'), NodeFilter.SHOW_TEXT);
  const found = { checked: 0, faint: [] };
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    if (!node.textContent.trim() || node.parentElement.closest('.unseen, :disabled, .face')) continue;
    const range = new Range();
    range.selectNodeContents(node);
    const { x, y, width, height } = range.getBoundingClientRect();
    const { color, fontSize } = getComputedStyle(node.parentElement);
    const ink = light(color.match(/[\d.]+/g).map(Number));
    const grounds = Array.from({ length: width / PATCH }, (_, i) => groundAt(x + i * PATCH, y + (height - PATCH) / 2));
    const contrast = Math.min(...grounds.map((ground) => Math.max(ink / ground, ground / ink)));
    found.checked++;
    if (contrast < (Number.parseFloat(fontSize) >= 19 ? 3 : 4.5)) found.faint.push(`${node.textContent}: ${contrast}`);
  }
  return found;
}

async function expectContrast(page: Page) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  const backdrop = await page.screenshot({ style: '* { -webkit-text-fill-color: transparent !important }' });
  const { checked, faint } = await page.evaluate(faintTexts, backdrop.toString('base64'));
  expect(checked).toBeGreaterThan(10);
  expect(faint).toEqual([]);
}

test('every theme has a material of its own, on which all text stands out', async ({ table, page }) => {
  const materials = new Set<string>();
  const material = () => page.locator('.skip-table-surface').evaluate((root) => getComputedStyle(root).backgroundImage);
  for (const theme of THEMES) {
    await test.step(theme, async () => {
      await table.open({
        game: 'skip-bo',
        seats: 'human,easy,easy,easy',
        partners: 'true',
        seed: '1',
        first: 0,
        theme,
      });
      // A theme is fetched apart from the table.
      await expect.poll(async () => materials.has(await material())).toBe(false);
      materials.add(await material());
      await expectContrast(page);
      await page.setViewportSize(PHONE.viewport);
      await expectContrast(page);
      await page.setViewportSize(DESKTOP.viewport);
    });
  }
  await table.press(table.button('Menu'));
  await table.press(table.dialog.getByText('Light table'));
  await expect(table.prompt).toHaveCSS('color', 'rgb(20, 36, 58)');
});
