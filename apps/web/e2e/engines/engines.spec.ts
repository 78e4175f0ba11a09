// What only another engine can show. The rest of the suite runs in Chromium.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { lacks } from '../../../../scripts/programs.js';
import { openStore } from '../../../server/test/processes.js';
import { BOARD } from '../drive/deals.ts';
import { rush } from '../drive/play-out.ts';
import { address } from '../drive/table.ts';
import { SHORT_GAME } from '../embedding/origins.ts';
import { openFirefox } from './firefox.js';
import { openWebKit } from './webkit.js';

const STORED_LINK = readFileSync('test-data/link-format-1.txt', 'utf8')
  .trim()
  .replace(/^[^#]*/, '');

const hostPage = (site) => `<!doctype html><title>Host</title><script src="${site}embed.js"></script>
  <script>const events = []; for (const type of ['ready', 'move', 'error']) addEventListener(type, ({ detail }) => events.push(detail?.move ?? type), true)</script>
  <div style="display:flex"><aside style="width:300px"><skip-table game="skippity" seats="human,human" seed="1" speed="instant"></skip-table></aside>
  <article style="height:2000px"></article></div>`;

for (const [engine, open] of Object.entries({ firefox: openFirefox, webkit: openWebKit })) {
  test.describe(engine, () => {
    test.skip(lacks(engine), `There is no ${engine}`);
    test.describe.configure({ mode: 'default' });

    let [browser, store, site, host] = [];
    test.beforeAll(async () => {
      store = await openStore('disk');
      site = new URL((await store.serve({ SITE_DIR: resolve(process.env.E2E_SITE || 'dist') })).url).href;
      host = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(hostPage(site)));
      await once(host.listen(0, '127.0.0.1'), 'listening');
      browser = await open({ width: 500, height: 640 });
    });
    test.afterAll(async () => {
      await browser?.close();
      host?.close();
      await store?.close();
    });

    const count = (selector) => browser.run((all) => document.querySelectorAll(all).length, selector);
    const until = (selector) => expect.poll(() => count(selector), selector).toBeGreaterThan(0);
    const data = () => browser.run(() => ({ ...document.documentElement.dataset }));
    const atTable = () => until('[data-phase=input] [data-offer]');
    const visit = (query) => browser.goto(new URL(address(query), site).href);

    async function press(...selectors) {
      for (const selector of selectors) {
        await until(selector);
        await browser.click(selector);
      }
    }
    const hop = () => press('[data-offer=pick]', '[data-offer=put]');

    test.afterEach(async () => {
      await test.info().attach('screen', { body: await browser.screenshot(), contentType: 'image/png' });
      expect(await count('.notices p'), 'notices of trouble').toBe(0);
    });

    test('the home screen’s cards are painted in the game’s own font at a first visit', async () => {
      const cover = () => browser.run(() => document.querySelector('[data-game=skip-bo] canvas').toDataURL());
      await visit({});
      await until('[data-game=skip-bo] canvas');
      await browser.run(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      const first = await cover();
      await press('[data-game=skippity] .main');
      await atTable();
      await browser.run(() => history.back());
      await until('[data-game=skip-bo] canvas');
      await expect.poll(async () => first === (await cover())).toBe(true);
    });

    for (const query of [{ game: 'skippity', seats: 'human,easy', seed: '1' }, SHORT_GAME]) {
      test(`${query.game} is played to its score`, async () => {
        await visit(query);
        await atTable();
        await hop();
        await browser.run(rush);
        await until('[data-phase=over] [data-spot=rematch]');
        expect(await data()).toMatchObject({
          winners: expect.stringMatching(/^\d/),
          scores: expect.stringMatching(/[1-9]/),
        });
      });
    }

    test('a link is made and opened, and so is a stored one', async () => {
      await visit(BOARD);
      await atTable();
      await press(
        '[data-spot=e8]',
        '[data-spot=e6]',
        '[data-turn="1"] [aria-label=Menu]',
        '[role=dialog] .row button:last-child',
      );
      const field = () => browser.run(() => document.querySelector('textarea')?.value ?? '');
      await expect.poll(field).toContain('#g=');
      for (const [link, pieces] of [
        [await field(), 95],
        [site + STORED_LINK, 94],
      ]) {
        await browser.goto('about:blank');
        await browser.goto(link);
        await atTable();
        expect(await count('[data-piece]')).toBe(pieces);
      }
    });

    test('an embed fits a sidebar, tells a move, and keeps it over a reload', async () => {
      async function enter() {
        await browser.goto(`http://127.0.0.1:${host.address().port}/`);
        await expect.poll(() => browser.run(() => events)).toEqual(['ready']);
        expect(await browser.run(() => document.querySelector('skip-table').offsetHeight)).toBe(533);
        await browser.enter(() => document.querySelector('skip-table').shadowRoot.querySelector('iframe'));
        await atTable();
      }
      await enter();
      await press('[data-spot=e8]', '[data-spot=e6]');
      await browser.leave();
      await expect.poll(() => browser.run(() => events)).toEqual(['ready', 'e8-e6']);
      await enter();
      expect(await count('[data-piece]')).toBe(95);
      await browser.leave();
    });

    test('a move in a room reaches the server', async () => {
      await visit({ game: 'skippity', seats: 'human,easy', room: 'new' });
      await press('[data-spot=start]');
      await atTable();
      await hop();
      await expect.poll(() => count('[data-piece]')).toBeLessThan(96);
      const room = await browser.run(() => location.href);
      await browser.goto('about:blank');
      await browser.goto(room);
      await atTable();
      expect(await count('[data-piece]')).toBeLessThan(96);
    });
  });
}
