import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import { BOARD } from './drive/deals.ts';
import { continueGame } from './drive/saves.ts';
import { address, Table } from './drive/table.ts';
import { test as base, expect } from './drive/test.ts';

/** The site behind a server of the test's own, which can release a new version or go away. */
const test = base.extend<{ site: { url: string; release(): void; close(): void } }>({
  site: async ({ baseURL }, use) => {
    let released = false;
    const server = createServer(async ({ url = '/' }, response) => {
      const original = await fetch(new URL(`.${url}`, baseURL));
      const body = Buffer.from(await original.arrayBuffer());
      const changed = String(body)
        .replace('"version":"', '"version":"new')
        .replace('<html', '<html data-release="new"');
      response.writeHead(original.status, { 'content-type': original.headers.get('content-type') ?? '' });
      response.end(released && !url.startsWith('/assets/') ? changed : body);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const place = server.address();
    const close = () => server.close().closeAllConnections();
    const release = () => {
      released = true;
    };
    await use({ url: `http://127.0.0.1:${typeof place === 'object' && place?.port}/`, release, close });
    close();
  },
});

const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.use({ serviceWorkers: 'allow' });

test('the browser finds the game installable', async ({ page, context }) => {
  await page.goto('./');
  await installed(page);
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  // Every test's browser is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('after one visit to the home screen, a bot is played offline, in any language', async ({ table, page, site }) => {
  await page.goto(site.url);
  await installed(page);
  site.close();
  await page.goto(site.url + address({ game: 'skippity', first: 1, lang: 'de' }));
  await table.takeTurn();
  await table.canvas.waitFor();
  expect(await page.locator('[data-piece]').count()).toBeLessThan(96);
  await expect(table.root).toHaveAttribute('lang', 'de');
  expect(page.workers()).toHaveLength(1);
});

test('an update waits until the game is closed, and then the save goes on', async ({ table, page, context, site }) => {
  await page.goto(site.url + address(BOARD));
  await installed(page);
  await table.takeTurn();
  await table.play('e8-e6');
  site.release();
  const update = context.waitForEvent('serviceworker');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await table.play('c7-e7');
  await expect(table.root).not.toHaveAttribute('data-release');
  const board = await table.contents();

  const next = new Table(await context.newPage());
  await page.close();
  // Under Playwright, a page that opens just as one worker gives way to the other may never load.
  await expect.poll(async () => (await update).evaluate('serviceWorker.state')).toBe('activated');
  await next.page.goto(site.url + address({}));
  await expect(next.root).toHaveAttribute('data-release', 'new');
  await continueGame(next, 'skippity');
  expect(await next.contents()).toEqual(board);
});
