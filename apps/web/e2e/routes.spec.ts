import { allButLast, continueGame, homeWith, storedEntries, WON, winGame } from './drive/saves.ts';
import { address } from './drive/table.ts';
import { expect, PHONE, STILL, test } from './drive/test.ts';

test.use(STILL);

test.use(PHONE);

const heading = (name) => (table) => table.root.getByRole('heading', { name }).first();
const note = (text) => (table) => table.root.locator('.heading').getByText(text);
const dialog = (name) => (table) => table.root.getByRole('dialog', { name });
const press = (name) => (table) => table.press(table.button(name).first());

/** Ways from home. Each step is a press, and what shows its place. One with `replaces` takes the last one's. */
const WAYS = {
  'the road, its trophies': [
    [press('Journey'), heading('Mouse')],
    [press('0 stars, Trophies'), heading('Tables')],
  ],
  'the road, a stage': [
    [press('Journey'), heading('Mouse')],
    [press('Play'), note('Stage 1')],
  ],
  'the puzzles, a puzzle': [
    [press('Puzzles'), heading('Warm-up')],
    [press('Next puzzle'), heading('Take 3 skippers')],
  ],
  'today, the daily deal': [
    [press('Today'), dialog('Today')],
    [press('Daily deal'), note('Daily deal'), 'replaces'],
  ],
  'a guided game': [
    [press('Settings'), dialog('Settings')],
    [press('Learn Skippity'), (table) => table.root.getByText('Hop over the blue one'), 'replaces'],
  ],
  'the statistics, a finished game': [
    [press('Statistics'), dialog('Statistics')],
    [(table) => table.press(table.dialog.getByRole('button', { name: /Won/ })), heading('Your chance of winning')],
  ],
  'together, its setup': [
    [press('Together'), dialog('Together')],
    [press('On one device'), dialog('Skippity'), 'replaces'],
  ],
};

for (const [name, steps] of Object.entries(WAYS)) {
  test(`a reload keeps each place, and Back retraces them: ${name}`, async ({ table, page }) => {
    await homeWith(page, { 'last/skippity': { format: 1, id: 'won', record: WON.skippity.record } });
    const trail = [(at) => at.card('skippity').and(at.root.locator(':not([inert] *)'))];
    for (const [go, place, replaces] of steps) {
      await go(table);
      await expect(place(table)).toBeVisible();
      await page.reload();
      await expect(place(table)).toBeVisible();
      if (replaces) trail.pop();
      trail.push(place);
    }
    for (const place of trail.slice(0, -1).toReversed()) {
      await page.goBack();
      await expect(place(table)).toBeVisible();
    }
    await page.goBack();
    await expect(page).toHaveURL(/icon\.svg/);
  });
}

test('Back closes one dialog at a table, the table’s own too, and only then leaves', async ({ table, page }) => {
  await homeWith(page, { 'save/skip-bo': { format: 1, id: 'won', record: allButLast(WON['skip-bo'].record) } });
  await continueGame(table, 'skip-bo');
  await table.press(table.button('Menu'));
  await table.press(table.button('Share'));
  await expect(table.dialog).toHaveCount(2);
  for (const count of [1, 0]) {
    await page.goBack();
    await expect(table.dialog).toHaveCount(count);
  }
  await table.takeTurn();
  await table.press(table.root.getByRole('button', { name: /^Show all cards/ }).first());
  await table.dialog.waitFor();
  await page.goBack();
  await expect(table.dialog).toHaveCount(0);
  expect(await table.phase('input', 'home')).toBe('input');
  await page.goBack();
  await table.phase('home');
  await page.goForward();
  await table.takeTurn();
});

test('what was closed with a button leaves no step behind', async ({ table, page }) => {
  await homeWith(page, {});
  await table.press(table.button('Play').first());
  await table.takeTurn();
  await table.press(table.button('Menu'));
  await table.press(table.button('Home'));

  await page.goBack();
  await expect(page).toHaveURL(/icon\.svg/);
});

test('a reload keeps a score screen and its analysis, and counts the match once', async ({ table, page }) => {
  await winGame(table, 'skippity');
  const counted = await storedEntries(page, 'result');
  await table.unfold('More');
  await table.press(table.button('Analysis'));
  await heading('Your chance of winning')(table).waitFor();
  await page.reload();
  await heading('Your chance of winning')(table).waitFor();
  await page.goBack();
  await expect(table.dialog).toHaveAccessibleName('You win!');
  await expect(table.button('Next opponent: Finch')).toBeVisible();
  expect(await storedEntries(page, 'result')).toEqual(counted);

  await table.press(table.spot('rematch'));
  await table.takeTurn();
  await page.goForward();
  await table.press(table.offers('pick').first());
  await expect(table.picked).toHaveCount(1);
});

test('a match that ends while no script can be fetched is in the history, with its trophies', async ({
  table,
  page,
  errors,
}) => {
  const { record, moves } = WON.skippity;
  await homeWith(page, { 'save/skippity': { format: 1, id: 'won', record: allButLast(record) } });
  await continueGame(table, 'skippity');
  await page.route('**/assets/*.js', (route) => route.fulfill({ status: 404 }));
  await table.play(...moves.slice(-1));
  await expect(table.notices).toContainText(['could not be loaded']);
  expect(await storedEntries(page, 'replay')).toHaveLength(1);
  expect(await storedEntries(page, 'result')).toMatchObject([{ won: true }]);
  expect(await storedEntries(page, 'feat/chain')).toHaveLength(1);
  await page.unrouteAll();
  await table.press(table.button('Try again', table.notices));
  await expect(table.notices).toHaveCount(0);
  await expect(table.dialog).toHaveAccessibleName('You win!');
  errors.length = 0;
});

test('a move takes two taps in a game from home and from a link, until quick play is chosen', async ({
  table,
  page,
}) => {
  for (const start of [
    () => page.goto(address({ game: 'skip-bo' })),
    () => page.goto(address({})).then(() => table.press(table.card('skip-bo').getByRole('button').first())),
  ]) {
    await start();
    await table.takeTurn();
    await expect(table.spot('discard')).toHaveCount(0);
    await table.press(table.button('Menu'));
    await expect(page.getByRole('switch', { name: 'Quick play' })).not.toBeChecked();
  }
  await page.getByRole('switch', { name: 'Quick play' }).click();
  await table.press(table.button('Resume'));
  await expect(table.spot('discard')).toBeVisible();
});
