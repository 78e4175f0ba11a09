import { catalogueOf, en } from '../test/catalogues.js';
import { expectBoardDrawn } from './drive/canvas.ts';
import { BOARD } from './drive/deals.ts';
import { address } from './drive/table.ts';
import { expect, test } from './drive/test.ts';

const de = catalogueOf('de');
const script = (name) => `**/assets/${name}-*.js`;
const loads = (page) => {
  const counted = { count: 0 };
  page.on('domcontentloaded', () => counted.count++);
  return counted;
};

// The browser itself reports each script that failed.
test.afterEach(({ errors }) => {
  errors.splice(0, Infinity, ...errors.filter((error) => !error.startsWith('Failed to load resource')));
});

test.describe('in a Portuguese browser', () => {
  test.use({ locale: 'pt-PT' });

  for (const [query, wanted] of [
    ['', ['pt-BR-start']],
    ['?game=skippity&lang=de-AT', ['de-free-play', 'de-play', 'de-start']],
  ]) {
    test(`the address "${query}" fetches ${wanted} while the app is still on its way`, async ({ page }) => {
      const asked = [];
      page.on('request', (request) => asked.push(/assets\/(\w\w-.+)-.{8}\.js/.exec(request.url())?.[1] ?? []));
      await page.route(script('app'), () => {});
      await page.goto(`./${query}`, { waitUntil: 'commit' });
      await expect.poll(() => asked.flat().sort()).toEqual(wanted);
    });
  }
});

test('when each late script fails once, the game is drawn, in its language and with a bot that answers', async ({
  table,
  page,
  context,
}) => {
  for (const name of ['stage', 'de-start', 'de-play', 'play', 'pictures', 'worker', 'bot'])
    await context.route(script(name), (route) => route.abort(), { times: 1 });
  await page.goto(address({ game: 'skippity', first: 1, lang: 'de' }));
  await expect(table.prompt).toHaveText(de['skippity.pick']);
  await expectBoardDrawn(table);
  await expect(table.notices).toHaveCount(0);
});

test('the home screen works before its covers have come, and then paints them', async ({ table, page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(script('pictures'), (route) => released.then(() => route.continue()));
  await page.goto(address({}), { waitUntil: 'commit' });
  await table.press(table.button(en['home.statistics']));
  await expect(table.dialog).toBeVisible();
  const painted = () =>
    page
      .locator('.cover canvas')
      .evaluateAll((all) =>
        all.map((one) => one.getContext('2d').getImageData(0, 0, one.width, one.height).data.some(Boolean)),
      );
  expect(await painted()).toEqual([false, false]);
  release();
  await expect.poll(painted).toEqual([true, true]);
});

test('when Phaser is gone, the game says so, and trying again reloads into the same game', async ({ table, page }) => {
  const pages = loads(page);
  await page.route(script('stage'), (route) => route.fulfill({ status: 404 }));
  await page.goto(address({}));
  await table.learn('skippity');
  await expect(table.notices).toContainText([en['notice.notLoaded']]);
  expect([pages.count, await table.root.getAttribute('data-phase')]).toEqual([1, 'dealing']);
  await expect(page.getByText(en['seat.yourTurn'])).toHaveCount(0);
  await expect(table.button(en['menu.open'])).toBeVisible();

  await page.unrouteAll();
  await table.press(table.button(en['notice.retry']));
  await expect(table.prompt).toContainText(en['guide.skippity.hop']);
  await expectBoardDrawn(table, 25);
});

test('a language and a worker that hang keep nobody from playing, and the language comes at the next try', async ({
  table,
  page,
  context,
}) => {
  await page.clock.install();
  for (const name of ['de-start', 'worker']) await context.route(script(name), () => {}, { times: 1 });
  await page.goto(address({ ...BOARD, seats: 'human,easy', lang: 'de' }), { waitUntil: 'commit' });
  await expect(table.prompt).toHaveText(en['skippity.pick']);
  await table.move('e8-e6');
  await table.phase('thinking', 'input');
  await page.clock.fastForward(9000);
  await table.takeTurn();
  const board = await table.contents();

  await table.press(table.button(en['notice.retry']));
  await expect(table.prompt).toHaveText(de['skippity.pick']);
  expect(await table.contents()).toEqual(board);
});

test('a dialog whose script is gone says so at each press, and keeps no other feature from playing', async ({
  table,
  page,
}) => {
  for (const name of ['statistics', 'en-statistics'])
    await page.route(script(name), (route) => route.fulfill({ status: 404 }));
  await page.goto(address({}));
  for (const _ of ['first', 'again']) {
    await table.press(table.button(en['home.statistics']));
    await expect(table.dialog).toHaveAccessibleName(en['screen.loading']);
    await table.notices.getByRole('button', { name: en['dialog.close'] }).press('Enter');
    await page.goBack();
    await expect(table.dialog).toHaveCount(0);
  }
  await table.press(table.button(en['home.play'], table.card('skippity')));
  expect(await table.takeTurn()).toBe(true);
});
