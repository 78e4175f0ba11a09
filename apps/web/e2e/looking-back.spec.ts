import { replay } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { en } from '../src/i18n/en.ts';
import { allButLast, homeWith, WON, winGame } from './drive/saves.ts';
import { address, Table } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.use({ ...PHONE, timezoneId: 'Europe/Rome', permissions: ['clipboard-read', 'clipboard-write'] });

test('statistics count each finished game once, by game and level', async ({ table }) => {
  for (const id of ['first', 'second', 'second']) await winGame(table, 'skippity', id);
  await table.press(table.button(en['menu.home']));
  await expect(table.spot('continue')).toHaveCount(0);
  await table.press(table.button(en['stats.title']));
  const row = (game: string, name: string) =>
    table.dialog.getByRole('table', { name: game }).getByRole('row', { name }).getByRole('cell');
  await expect(row('Skippity', 'Easy')).toHaveText(['2', '2', '2', '2', String(WON.skippity.scores[0])]);
  await expect(row('Skippity', 'Hard')).toHaveText(Array(5).fill('0'));
  await expect(row('Skip-Bo', 'Easy')).toHaveText(Array(5).fill('0'));

  await table.press(table.button(en['stats.last']));
  await expect(table.prompt).toHaveText(`Move 0 of ${WON.skippity.moves.length}`);
});

test('a replay steps, scrubs and plays, with the bot’s hand and stock face up', async ({ table, page }) => {
  const { record, moves } = WON['skip-bo'];
  await winGame(table, 'skip-bo');
  await table.press(table.button(en['replay.title']));

  await expect(table.prompt).toContainText(en['replay.peek']);
  const expectMove = (number: number) => expect(table.prompt).toContainText(`Move ${number} of ${moves.length}`);
  await table.press(table.button(en['replay.forward']));
  await expectMove(1);
  await page.keyboard.press('ArrowRight');
  await expectMove(2);
  await table.press(table.button(en['replay.back']));
  await expectMove(1);
  await page.getByRole('slider').fill(String(moves.length - 2));
  await expectMove(moves.length - 2);
  await table.press(table.button(en['replay.play']));
  await expectMove(moves.length);

  const { stock = [], hand = [] } = skipBo.toPosition(replay(skipBo, record).state).players[1] ?? {};
  await table.press(table.button('Show all cards: Otter'));
  for (const [row, cards] of [stock.toReversed(), hand].entries()) {
    await expect(table.dialog.getByRole('img').nth(row)).toHaveAccessibleName(cards.join(', ').replaceAll('W', 'wild'));
  }
  await table.press(table.button(en['dialog.close']));
  await table.press(table.button(en['dialog.close']));
  await expect(table.dialog).toContainText(en['score.youWin']);
});

test('the daily deal is the same for everybody that day, is kept, and has no undo or hint', async ({
  table,
  browser,
}) => {
  async function openDaily(at: Table, time: string) {
    await at.page.clock.setFixedTime(time);
    await at.page.goto(address({}));
    await at.press(at.button(en['daily.title'], at.card('skip-bo')));
    await at.takeTurn();
    return at.contents();
  }
  const deal = await openDaily(table, '2030-05-01T00:30+02:00');
  const other = new Table(await browser.newPage({ timezoneId: 'America/Lima' }));
  expect(await openDaily(other, '2030-05-01T23:30-05:00')).toEqual(deal);
  expect(await openDaily(other, '2030-05-02T00:30-05:00')).not.toEqual(deal);
  await other.page.close();

  await table.play(`h${(await table.hand())[0]}>d1`);
  const later = await table.contents();
  await expect(table.spot('undo').or(table.spot('hint'))).toHaveCount(0);
  expect(await openDaily(table, '2030-05-01T12:00+02:00')).toEqual(later);
});

test('a finished daily deal lengthens the streak, and its result is copied to share', async ({ table, page }) => {
  const { record, moves, scores } = WON.skippity;
  await page.clock.setFixedTime('2030-05-01T12:00+02:00');
  await homeWith(page, {
    'daily/skippity': { format: 1, id: 'daily/2030-05-01', date: '2030-05-01', record: allButLast(record) },
    'daily-result/skippity': { format: 1, date: '2030-04-30', streak: 4, won: false, scores: [3, 5] },
  });
  const daily = table.card('skippity').getByRole('button', { name: en['daily.title'] });
  await expect(daily).toContainText('4 days in a row');
  await table.press(daily);
  await table.takeTurn();
  await table.play(...moves.slice(-1));
  await table.press(table.button(en['daily.share']));
  await table.press(table.button(en['daily.copy']));
  await expect(table.button(en['share.copied'])).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  for (const part of ['2030-05-01', `Won ${scores.join('–')}`, '5 days in a row']) expect(copied).toContain(part);

  await page.reload();
  await table.press(daily);
  await expect(table.dialog).toContainText(en['daily.tomorrow']);
  await page.clock.setFixedTime('2030-05-03T12:00+02:00');
  await page.reload();
  await expect(daily).toHaveText(en['daily.title']);
});
