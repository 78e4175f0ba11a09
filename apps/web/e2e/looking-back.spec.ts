import { deflateSync } from 'node:zlib';
import { replay } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { en } from '../test/catalogues.js';
import { expectLegible } from './drive/legibility.ts';
import { continueGame, homeWith, storedEntries, WON, winGame } from './drive/saves.ts';
import { expect, PHONE, STILL, test } from './drive/test.ts';

test.use(STILL);

test.use(PHONE);

/** The player stops after one hop, where the whole chain or its twin wins. One hop is left. */
const SLIP = {
  format: 1,
  game: 'skippity',
  options: {},
  seats: [{ kind: 'human' }, { kind: 'easy' }],
  rounds: [
    {
      seed: '',
      first: 0,
      position: {
        board: ['RO.B.B....', '', '', 'RO.B.B....', '', '', 'GY........', '', '', ''].map((row) => row.padEnd(10, '.')),
        captured: ['', ''],
        turn: 0,
        chain: null,
      },
      moves: ['a10-c10', 'end', 'c10-e10', 'e10-g10', 'a4-c4', 'a7-c7', 'c7-e7', 'end'],
    },
  ],
};

test('a finished game is kept, and its analysis explains a costly turn, takes a better one and plays on', async ({
  table,
  page,
}) => {
  await homeWith(page, { 'save/skippity': { format: 1, id: 'slip', record: SLIP } });
  await continueGame(table, 'skippity');
  await table.play('e7-g7');
  await table.press(table.button(en['analysis.title']));
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await table.press(table.button(en['menu.home']));
  await table.press(table.button(en['home.statistics']));
  const row = table.dialog.getByRole('table', { name: 'Skippity' }).getByRole('row', { name: 'Frog' });
  await expect(row.getByRole('cell')).toHaveText(['1', '0', '0', '0', '0']);
  await expect(table.dialog.getByRole('img', { name: 'Your strength over the last game' })).toBeVisible();
  await expectLegible(page, 'statistics with a line');
  const statistics = await storedEntries(page, 'result');

  await table.press(table.dialog.getByRole('button', { name: /^Frog Lost/ }));
  const advice = page.getByRole('complementary').getByRole('status');
  await expect(page.getByText(/^As good as the coach in/)).toBeVisible();
  await table.press(page.getByRole('button', { name: /^Turn 1 −/ }));
  await expect(advice).toContainText(/^Turn 1: from \d+% to \d+%You took only one orange/);
  for (const [moves, verdict] of [
    [['a10-c10', 'end'], en['analysis.try.worse']],
    [['a7-c7', 'c7-e7', 'e7-g7'], en['analysis.try.good']],
  ] as const) {
    await table.press(table.button(en['analysis.try']));
    for (const move of moves) await table.move(move);
    await expect(advice).toContainText(verdict);
  }

  await table.press(table.button(en['analysis.playOn']));
  await table.phase('input', 'over');
  await page.reload();
  await table.phase('input', 'over');
  await expect(table.spot('g7')).toHaveAttribute('data-piece', 'R');
  await expect(table.spot('d7')).not.toHaveAttribute('data-piece', 'B');
  expect(await storedEntries(page, 'result')).toEqual(statistics);
});

test('whoever opens a friend’s game gets the coach’s reasons, and is nobody’s “you”', async ({ page }) => {
  const seats = [{ kind: 'human', name: 'Ada' }, { kind: 'easy' }];
  const rounds = SLIP.rounds.map((round) => ({ ...round, moves: [...round.moves, 'e7-g7'] }));
  await page.goto(`./#g=${deflateSync(JSON.stringify({ ...SLIP, seats, rounds })).toString('base64url')}`);
  await page.getByRole('button', { name: /^Turn 1 −/ }).tap();
  await expect(page.getByRole('complementary').getByRole('status')).toContainText('Ada took only one orange');
  await expect(page.getByRole('main')).not.toContainText(/\byour?\b/i);
});

test('the analysis steps, scrubs and plays, with the bot’s hand and stock face up', async ({ table, page }) => {
  const { record, moves } = WON['skip-bo'];
  await winGame(table, 'skip-bo');
  await table.unfold('More');
  await table.press(table.button(en['analysis.title']));
  await expect(page.getByRole('term')).toHaveText([en['analysis.luck'], en['analysis.choices'], en['analysis.others']]);

  const slider = page.getByRole('slider');
  const expectMove = (number: number) => expect(slider).toHaveValue(String(number));
  await slider.fill('1');
  await table.press(table.button(en['analysis.forward']));
  await expectMove(2);
  await page.keyboard.press('ArrowRight');
  await expectMove(3);
  await table.press(table.button(en['analysis.back']));
  await expectMove(2);
  await slider.fill(String(moves.length - 2));
  await table.press(table.button(en['analysis.play']));
  await expect(table.prompt).toContainText(`Move ${moves.length} of ${moves.length}`);
  await expect(slider).toHaveAttribute('aria-valuetext', /100%$/);

  const { stock = [], hand = [] } = skipBo.toPosition(replay(skipBo, record).state).players[1] ?? {};
  await table.press(table.button('Show all cards: Frog'));
  for (const [row, cards] of [stock.toReversed(), hand].entries()) {
    await expect(table.dialog.getByRole('img').nth(row)).toHaveAccessibleName(cards.join(', ').replaceAll('W', 'wild'));
  }
  await table.press(table.button(en['dialog.close'], table.dialog));
  await table.press(table.button(en['dialog.close']));
  await expect(table.dialog).toContainText(en['score.youWin']);
});
