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

/** Playwright's `test`, with a `table` to play at. A console error or an uncaught exception fails any test. */
export const test = base.extend<{ table: Table; errors: string[] }>({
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

/** For `test.use`. */
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

/** For `test.use`: a phone held upright, on which the table is tapped. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
