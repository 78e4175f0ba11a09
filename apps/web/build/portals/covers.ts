import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { coverFont, coverScript } from './bundle.ts';
import type { Portal } from './portals.ts';
import type { Branding } from './read-branding.ts';

/** Paints each portal's covers with the game's own drawing code. Returns how many there are. */
export async function renderCovers(browser: Browser, portals: readonly Portal[], branding: Branding, folder: string) {
  const font = `@font-face { font-family: Nunito; font-weight: 900; src: url(data:font/woff2;base64,${coverFont().toString('base64')}) }`;
  const page = await browser.newPage();
  await page.addStyleTag({ content: `${font} body { margin: 0 } canvas { display: block }` });
  await page.addScriptTag({ content: await coverScript(branding) });
  for (const { id, covers } of portals) {
    const { sizes, type = 'png', untitled = false } = covers;
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await page.evaluate(`cover.paintCover({ w: ${width}, h: ${height} }, ${!untitled})`);
      await page.screenshot({
        path: join(folder, `${id}-${width}x${height}.${type}`),
        quality: type === 'jpg' ? 92 : undefined,
      });
    }
  }
  await page.close();
  return portals.flatMap(({ covers }) => covers.sizes).length;
}
