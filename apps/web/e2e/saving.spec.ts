import { en } from '../test/catalogues.js';
import { BOARD, CARDS, FIRST_HAND, INTO_CHAIN } from './drive/deals.ts';
import { continueGame } from './drive/saves.ts';
import { address, Table } from './drive/table.ts';
import { expect, PHONE, STILL, test } from './drive/test.ts';

test.use(STILL);

test.use(PHONE);

const HOME = address({});

test('each game keeps its own save, and Continue returns to it, even in a chain', async ({ table, page }) => {
  await table.open(BOARD);
  await table.play(...INTO_CHAIN);
  const board = await table.contents();
  await page.reload();
  await table.takeTurn();
  expect(await table.contents()).toEqual(board);

  await table.open(CARDS);
  await table.play('h3>b1');
  const cards = await table.contents();
  // A game that is only looked at does not take the place of one that was begun.
  await table.open({ game: 'skippity', seed: '2' });

  await page.goto(HOME);
  await continueGame(table, 'skippity');
  expect(await table.contents()).toEqual(board);
  await expect(table.picked).toHaveAttribute('data-spot', 'e7');
  await table.play('e7-e5');
  await page.goto(HOME);
  await continueGame(table, 'skip-bo');
  expect(await table.contents()).toEqual(cards);
});

test('a game that makes way for a new one is listed at home, to continue or to delete', async ({ table, page }) => {
  const unfinished = table.button(`${en['home.unfinished']} (2)`);
  await table.open(BOARD);
  await table.play(...INTO_CHAIN);
  const board = await table.contents();
  await table.open({ ...BOARD, seats: 'human,easy' });
  await table.play('e8-e6');

  await page.goto(HOME);
  await table.press(unfinished);
  await table.press(table.button(en['home.continue'], table.dialog).last());
  await table.takeTurn();
  expect(await table.contents()).toEqual(board);

  await page.goBack();
  await table.press(unfinished);
  await expect(table.dialog).toContainText('You and Frog');
  for (const _ of ['ask', 'confirm']) await table.press(table.button(en['saves.delete']).last());
  await expect(table.dialog).not.toContainText('You and Frog');
  await page.goBack();
  await expect(table.spot('continue')).toBeVisible();
});

test('when a second tab takes a game further, the first steps aside and no move is lost', async ({
  table,
  context,
}) => {
  await table.open(BOARD);
  await table.play('e8-e6');
  const other = new Table(await context.newPage());
  await other.page.goto(HOME);
  await continueGame(other, 'skippity');
  await other.play('c7-e7');

  await table.page.bringToFront();
  await expect(table.notices).toHaveText([en['notice.otherTab']]);
  await continueGame(table, 'skippity');
  expect(await table.contents()).toEqual(await other.contents());
  await expect(table.notices).toHaveCount(0);
  await expect(other.notices).toHaveCount(0);
});

test('a full store says so once, and the game can be played, left and continued', async ({ table, page }) => {
  await page.goto(HOME);
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {
        // Too large: the next piece is half the size.
      }
    }
  });
  await table.open(BOARD);
  await expect(table.notices).toHaveText([en['notice.full']]);
  await table.press(table.notices.getByRole('button'));
  await table.play(...INTO_CHAIN);
  const board = await table.contents();
  await table.press(table.button(en['menu.open']));
  await table.press(table.button(en['menu.home']));
  await continueGame(table, 'skippity');
  expect(await table.contents()).toEqual(board);
  await expect(table.notices).toHaveCount(0);
});

test('undo in Skip-Bo takes back a card, but not past a card that was turned up', async ({ table }) => {
  await table.open(CARDS);
  await table.play('h3>b1');
  await table.press(table.spot('undo'));
  await expect.poll(() => table.hand()).toEqual(FIRST_HAND);
  await table.play('h3>b1', 's>b2');
  await expect(table.spot('undo')).toBeDisabled();
  await table.play('h7>d1');
  await expect(table.spot('undo')).toBeDisabled();
});
