import { address } from './drive/table.ts';
import { expect, STILL, test } from './drive/test.ts';
import { heard, listenToTables, SCRIPT, tag } from './embedding/host.ts';
import { openHost, tableIn } from './embedding/origins.ts';

test.use(STILL);

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('offline, a puzzle is chosen, hinted at and solved, and a reload and Back keep their places', async ({
    table,
    page,
    context,
  }) => {
    await page.goto(address({ puzzle: 'h-999' }));
    await expect(table.notices).toContainText('There is no puzzle “h-999”.');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto(address({}));
    await table.press(table.button('Puzzles'));
    await table.press(table.button('Puzzle h-001, Take 3'));
    await table.press(table.spot('hint'));
    await expect(table.prompt).toContainText('Look at the skipper on g10');
    await expect(table.spot('g10')).not.toHaveCSS('box-shadow', 'none');
    await table.play('g10-g8', 'g8-e8', 'e8-c8');
    await expect(table.spot('g10')).toHaveCSS('box-shadow', 'none');
    await expect(page.getByRole('heading', { name: 'Solved!' })).toBeVisible();
    await table.press(table.spot('next'));
    await expect(page).toHaveURL(/puzzle=h-002/);
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Reach 2 sets this turn' })).toBeVisible();
    await page.goBack();
    await expect(table.button('Puzzle h-001, Take 3, Solved')).toBeVisible();
    await expect(page).not.toHaveURL(/puzzle=/);
  });
});

test('an embed opens a puzzle with its stock face up, and tells the page that it is solved', async ({
  page,
  context,
}) => {
  await listenToTables({ page, context });
  await openHost(page, SCRIPT + tag({ puzzle: 'c-002', speed: 'instant' }));
  const table = await tableIn(page);
  await expect(table.root.getByRole('list', { name: 'Your stock' }).getByRole('listitem')).toHaveText(['10', '8']);
  await table.play('s>b2', 'hW>b1', 'h12>b1', 's>b1');
  await expect
    .poll(async () => (await heard(page)).at(-1))
    .toMatchObject({ type: 'gameover', winners: [0], puzzle: 'c-002', result: 'alone' });
});
