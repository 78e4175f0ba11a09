import { type BrowserContext, test as base, expect } from '@playwright/test';
import { Table } from './table.ts';

export { expect };

/** Adds a browser's console errors and uncaught exceptions to `errors`. */
export function noteErrors(context: BrowserContext, errors: string[]) {
  context.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  context.on('weberror', (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
}

/** Makes the browser's player one who knows both games, plays by open rules, and has opened all of the home screen. */
const skipWelcome = (context: BrowserContext) =>
  context.addInitScript(() => {
    const known = { 'knows/skippity': true, 'knows/skip-bo': true, 'answer/skip-bo': 'open', 'home/all': true };
    try {
      for (const [name, value] of Object.entries(known)) {
        localStorage[`skip-table/2/me/preference/${name}`] ??= JSON.stringify({ at: 1, format: 2, value });
      }
    } catch {
      // A sandbox has no storage.
    }
  });

/**
 * Playwright's `test`, with a `table` to play at, as somebody who is no `newcomer` unless the test says so. A console
 * error or an uncaught exception fails any test.
 */
export const test = base.extend<{ table: Table; errors: string[]; newcomer: boolean }>({
  newcomer: [false, { option: true }],
  async context({ context, newcomer }, use) {
    if (!newcomer) await skipWelcome(context);
    await use(context);
  },
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      noteErrors(context, errors);
      await use(errors);
      expect(errors, 'errors in the console').toEqual([]);
    },
    { auto: true },
  ],
  table: ({ page }, use) => use(new Table(page)),
});

/** For `test.use`, where no test is about motion. Dialogs that fade and confetti that falls cost time. */
export const STILL = { reducedMotion: 'reduce' } as const;

/** For `test.use`. */
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

/** For `test.use`: a phone held upright, on which the table is tapped. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
