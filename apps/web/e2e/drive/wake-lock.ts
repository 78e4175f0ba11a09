import type { Page } from '@playwright/test';

/** Stands in for the browser's wake lock, from the next load on. Gives the way to ask whether the screen is kept on. */
export async function watchWakeLock(page: Page) {
  await page.addInitScript(`
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: async () => window.locks-- });
  `);
  return () => page.evaluate('window.locks > 0');
}
