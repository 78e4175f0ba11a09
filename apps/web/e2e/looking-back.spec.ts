import { replay } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { en } from '../src/i18n/en.ts';
import { expectLegible } from './drive/legibility.ts';
import { WON, winGame } from './drive/saves.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.use(PHONE);

test('a finished game is in the statistics, and Back leads from its review or replay to the screen before', async ({
  table,
  page,
}) => {
  await winGame(table, 'skippity');
  for (const name of [en['review.title'], en['replay.title']]) {
    await table.press(table.button(name));
    await expect(table.dialog).toBeHidden();
    await page.goBack();
    await expect(table.dialog).toContainText(en['score.youWin']);
  }
  await table.press(table.button(en['menu.home']));
  await expect(table.spot('continue')).toHaveCount(0);
  await table.press(table.button(en['stats.title']));
  const row = (game: string, name: string) =>
    table.dialog.getByRole('table', { name: game }).getByRole('row', { name }).getByRole('cell');
  await expect(row('Skippity', 'Frog')).toHaveText(['1', '1', '1', '1', String(WON.skippity.scores[0])]);
  await expect(table.dialog.getByRole('cell')).toHaveCount(5);
  await expect(table.dialog.getByRole('img', { name: 'Your strength over the last game' })).toBeVisible();
  await expectLegible(page, 'statistics with a line');

  await table.press(table.button(en['stats.last']));
  await expect(table.prompt).toHaveText(`Move 0 of ${WON.skippity.moves.length}`);
  await page.goBack();
  await table.press(table.button(en['stats.review']));
  await expect(table.button(en['review.expert'])).toBeVisible();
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
  await table.press(table.button('Show all cards: Frog'));
  for (const [row, cards] of [stock.toReversed(), hand].entries()) {
    await expect(table.dialog.getByRole('img').nth(row)).toHaveAccessibleName(cards.join(', ').replaceAll('W', 'wild'));
  }
  await table.press(table.button(en['dialog.close']));
  await table.press(table.button(en['dialog.close']));
  await expect(table.dialog).toContainText(en['score.youWin']);
});
