import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../../../scripts/browser.js';
import { coverFont, coverScript } from './bundle.ts';
import type { Portal } from './portals.ts';
import type { Branding } from './read-branding.ts';

/** Paints each portal's covers with the game's own drawing code, in a browser. */
export async function renderCovers(portals: readonly Portal[], branding: Branding, folder: string) {
  const [first] = portals;
  if (!first) return;
  const content = await coverScript(first, branding);
  const font = `@font-face { font-family: Nunito; font-weight: 900; src: url(data:font/woff2;base64,${coverFont().toString('base64')}) }`;
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage();
    await page.addStyleTag({ content: `${font} body { margin: 0 } canvas { display: block }` });
    await page.addScriptTag({ content });
    for (const { id, covers } of portals) {
      for (const [width, height] of covers) {
        await page.setViewportSize({ width, height });
        await page.evaluate(`cover.paintCover({ w: ${width}, h: ${height} })`);
        await page.screenshot({ path: join(folder, 'covers', `${id}-${width}x${height}.png`) });
      }
    }
  } finally {
    await browser.close();
  }
}
