import { en } from '../test/catalogues.js';
import { allButLast, homeWith, WON } from './drive/saves.ts';
import { expect, PHONE, STILL, test } from './drive/test.ts';

test.use(STILL);

test.use({ ...PHONE, timezoneId: 'Europe/Rome', permissions: ['clipboard-read', 'clipboard-write'] });

const RESULT = { format: 1, date: '2030-04-30', streak: 4, won: false, scores: [3, 5] };
const dailies = (table) =>
  table.dialog.getByRole('region', { name: 'Skippity' }).getByRole('button', { name: en['daily.title'] });
const openToday = (table) => table.press(table.button(en['home.today']));

test('a home screen that is left open overnight offers the new day’s deal', async ({ table, page }) => {
  await page.clock.install({ time: '2030-04-30T23:50+02:00' });
  await homeWith(page, { 'daily-result/skippity': RESULT });
  await expect(table.button(en['home.today'])).toHaveAccessibleName('Today 4 days in a row');
  await openToday(table);
  await expect(dailies(table)).toContainText('✓');
  await page.clock.fastForward('11:00');
  await expect(dailies(table)).toHaveText(`${en['daily.title']} Against Fox`);
  const calendar = table.dialog.getByRole('table', { name: '4 days in a row' });
  await expect(calendar.getByRole('cell', { name: /played/ })).toHaveText(['27', '28', '29', '30']);
  await table.press(dailies(table));
  await expect(page.locator('.heading')).toHaveText(`${en['daily.title']} · May 1`);
  await expect(table.spot('undo').or(table.spot('hint'))).toHaveCount(0);
  await page.goBack();
  await expect(table.button(en['home.today'])).toContainText(en['saves.begun']);
  await openToday(table);
  await expect(dailies(table)).toContainText(en['saves.begun']);
});

test('a deal that was begun before midnight is finished after it, and its own day’s result is shared', async ({
  table,
  page,
}) => {
  const { record, moves, scores } = WON.skippity;
  await page.clock.setFixedTime('2030-05-02T00:02+02:00');
  await homeWith(page, {
    'daily/skippity': { format: 1, id: 'daily/2030-05-01', date: '2030-05-01', record: allButLast(record) },
    'daily-result/skippity': RESULT,
  });
  await openToday(table);
  await expect(dailies(table)).toContainText(['Against Fox', `May 1 ${en['saves.begun']}`]);
  await table.press(dailies(table).last());
  await table.takeTurn();
  await table.play(...moves.slice(-1));
  await table.press(table.button(en['daily.share']));
  await table.press(table.button(en['daily.copy']));
  await expect(table.button(en['share.copied'])).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  for (const part of ['2030-05-01', `Won ${scores.join('–')}`, '5 days in a row']) expect(copied).toContain(part);

  await page.clock.setFixedTime('2030-04-30T22:00+02:00');
  await page.goto('./');
  await openToday(table);
  await table.press(dailies(table));
  await expect(table.dialog.getByRole('textbox')).toHaveValue(/2030-04-30\nLost 3–5\n4 days/);
});

test('whoever loses to Fox is offered the same deal against Rabbit', async ({ table, page }) => {
  const { record } = WON.skippity;
  const date = await page.evaluate(() => new Date().toLocaleDateString('sv'));
  // The game that the first seat wins, with the person in the second.
  const lost = { ...allButLast(record), seats: [{ kind: 'hard' }, { kind: 'human' }] };
  await homeWith(page, { 'daily/skippity': { format: 1, id: `daily/${date}`, date, record: lost } });
  await openToday(table);
  await table.press(dailies(table));
  await table.press(table.button('Try it against Rabbit'));
  await expect(page.locator('.plate .who b')).toHaveText(['You', 'Rabbit']);
});
