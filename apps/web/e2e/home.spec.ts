import type { Page } from '@playwright/test';
import { en } from '../test/catalogues.js';
import { allButLast, continueGame, homeWith, WON } from './drive/saves.ts';
import { address } from './drive/table.ts';
import { expect, PHONE, STILL, test } from './drive/test.ts';

const HOME = address({});

const button = (page: Page, game: string, name: string) =>
  page
    .locator(`[data-game=${game}]`)
    .getByRole('button', { name: new RegExp(`(^| )${name}$`) })
    .last();

const choice = (page: Page, name: string) => page.getByRole('dialog').getByRole('radio', { name }).first();

test.use(STILL);

for (const game of ['skippity', 'skip-bo']) {
  test(`one click starts ${game} against Wren, with the person to move`, async ({ table, page }) => {
    await page.goto(HOME);
    await button(page, game, en['home.play']).click();
    expect(await table.phase('input', 'handover')).toBe('input');
    await table.expectTurn(0);
    await expect(page.locator('.plate')).toContainText([en['seat.you'], en['cast.wren']]);
    await expect(table.spot(game === 'skippity' ? 'h8' : 's')).toBeVisible();
  });
}

test('choices are remembered, and the game starts with them', async ({ table, page }) => {
  await page.goto(HOME);
  await button(page, 'skip-bo', en['home.more']).click();
  await table.unfold();
  await table.button(en['setup.add']).click();
  await page.getByLabel('Who plays seat 3').selectOption('human');
  await page.getByLabel('Name of player 3').fill('Ada');
  const chosen = ['Lynx', 'Ada', en['home.skip-bo.classic'], '15', 'To 250'];
  for (const name of chosen) await choice(page, name).check();

  await page.reload();
  for (const name of chosen) await expect(choice(page, name)).toBeChecked();
  await table.dialog.getByRole('button', { name: en['home.play'], exact: true }).click();
  await table.phase('handover');
  await expect(table.dialog).toContainText('Ada');
  await table.takeTurn();
  await expect(table.spot('s')).toHaveAccessibleName(/15 left/);
  await expect(page.locator('.heading')).toContainText('250');
});

test('a name is shown as text, never as markup', async ({ table, page }) => {
  const name = '<i>{name}</i> $&';
  await page.goto(HOME);
  await button(page, 'skip-bo', en['home.more']).click();
  await table.unfold();
  await page.getByLabel('Name of player 1').fill(name);
  await page.getByLabel('Who plays seat 2').selectOption('human');
  await table.dialog.getByRole('button', { name: en['home.play'], exact: true }).click();
  await table.phase('handover');
  await expect(table.dialog.getByRole('heading')).toHaveText(`Pass the device to ${name}`);
  await expect(page.locator('.plate[data-seat="0"] .who b')).toHaveText(name);
});

const BAD_LINKS = { stock: { game: 'skip-bo', stock: 31 }, lang: { game: 'skippity', lang: 'xx' } };

test('a bad parameter opens the home screen with a message that names it', async ({ table, page }) => {
  for (const [name, query] of Object.entries(BAD_LINKS)) {
    await page.goto(address(query));
    await table.phase('home');
    await expect(table.notices).toContainText([`“${name}”`]);
  }
});

test('where reading localStorage throws, the game plays, and says once that it cannot save', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('The document is sandboxed', 'SecurityError');
      },
    });
  });
  await page.goto(HOME);
  await expect(table.notices).toHaveText([en['notice.cannotSave']]);
  await table.notices.getByRole('button').click();

  await table.button(en['home.rest']).click();
  await button(page, 'skippity', en['home.more']).click();
  await table.unfold();
  await table.button(en['setup.add']).click();
  await table.button(en['home.play']).click();
  await table.takeTurn();
  await expect(page.locator('.plate')).toHaveCount(3);
  await table.play('d7-d5');
  expect(await page.locator('[data-piece]').count()).toBeLessThan(59);
  await expect(table.notices).toHaveCount(0);
});

test.describe('on a small screen', () => {
  test.use({ ...PHONE, viewport: { width: 568, height: 320 } });

  test('a long dialog scrolls, and its close button stays in view', async ({ table, page }) => {
    await page.goto(HOME);
    await button(page, 'skip-bo', en['home.more']).tap();
    const last = table.dialog.getByText(en['setup.more']);
    await expect(last).not.toBeInViewport();
    await table.dialog.locator('.dialog-body').hover();
    await page.mouse.wheel(0, 2000);
    await expect(last).toBeInViewport();

    const close = table.dialog.getByRole('button', { name: en['dialog.close'] });
    await expect(close).toBeInViewport({ ratio: 1 });
    await close.tap();
    await expect(table.dialog).toBeHidden();
  });
});

test('the Back button leads home, and a game that was left stays left after a reload', async ({ table, page }) => {
  await table.open({ game: 'skippity' });
  await table.press(table.button('Menu'));
  await table.press(table.button('Home'));
  await expect(page).toHaveURL(/\?speed=instant$/);
  await table.press(button(page, 'skip-bo', 'Play'));
  await table.phase('input');
  await page.goBack();
  await expect(table.card('skip-bo').locator('[data-spot=continue]')).toBeVisible();
});

test('the home screen fits phones without scrolling, with games to continue', async ({ table, page }) => {
  const save = (game) => ({ format: 1, id: game, record: allButLast(WON[game].record) });
  await homeWith(page, { 'save/skippity': save('skippity'), 'save/skip-bo': save('skip-bo') });
  await page.goto(address({ lang: 'de' }));
  await table.spot('continue').first().waitFor();
  const spare = () =>
    page
      .getByRole('main')
      .evaluate((main) => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]);
  for (const [width, height] of [
    [390, 780],
    [375, 700],
    [360, 640],
    [320, 568],
    [568, 320],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    expect(await spare(), `${width} by ${height}`).toEqual([0, 0]);
  }
});

test('two people sit down together with faces of their choice', async ({ table, page }) => {
  await page.goto(HOME);
  await table.press(table.button(en['home.together.here'], await table.way(en['home.together'], 'skippity')));
  await table.press(table.button('Face: Player 2'));
  await page.getByRole('radio', { name: 'Panda' }).check();
  await page.keyboard.press('Escape');
  await table.press(table.button(en['home.play']));
  await table.takeTurn();
  await expect(page.locator('.table-holder .face').nth(1).locator('img')).toHaveAttribute('src', /panda/);
  await table.play('d7-d5');
  await table.expectTurn(1);
});

test('a beaten opponent sighs, and the next is offered and waits at home', async ({ table, page }) => {
  const { record, moves } = WON.skippity;
  await homeWith(page, { 'save/skippity': { format: 1, id: 'won', record: allButLast(record) } });
  await continueGame(table, 'skippity');
  await table.play(...moves.slice(-1));
  await expect(page.locator('.table-holder .face').nth(1).locator('img')).toHaveAttribute('src', /frog.*#sorry/);
  await expect(table.dialog).toContainText('Back to the pond for me.');
  await table.press(table.button('Next opponent: Finch'));
  await expect(page.locator('.plate .who b')).toHaveText(['You', 'Finch']);
  await page.goBack();
  await expect(table.card('skippity')).toContainText('Finch');
});

test('Back closes a dialog at home, and stays on the site', async ({ table }) => {
  await table.page.goto('./');
  for (const name of ['Settings', 'Together']) {
    await table.press(table.button(name));
    await table.dialog.waitFor();
    await table.page.goBack();
    await expect(table.dialog).toHaveCount(0);
    await expect(table.card('skippity')).toBeVisible();
  }
});
