import { readFile } from 'node:fs/promises';
import { en } from '../test/catalogues.js';
import { BOARD, INTO_CHAIN } from './drive/deals.ts';
import { WON, winGame } from './drive/saves.ts';
import { address, Table } from './drive/table.ts';
import { expect, PHONE, STILL, test } from './drive/test.ts';

test.use(STILL);

test.use(PHONE);

async function openFile(table: Table, contents: string | Buffer) {
  if (!(await table.dialog.isVisible())) await table.press(table.button(en['home.settings']));
  const chooser = table.page.waitForEvent('filechooser');
  await table.press(table.button(en['settings.open']));
  await (await chooser).setFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
}

test('a link carries a game in progress to another browser', async ({ table, browser }) => {
  await table.open(BOARD);
  await table.play(...INTO_CHAIN);
  await table.press(table.button(en['menu.open']));
  await table.press(table.button(en['share.title']));
  const field = table.dialog.getByRole('textbox');
  await expect(field).toHaveValue(/#g=/);

  const other = new Table(await browser.newPage());
  await other.page.goto(await field.inputValue());
  await other.takeTurn();
  expect(await other.contents()).toEqual(await table.contents());
  await other.page.goto((await field.inputValue()).slice(0, -20));
  await expect(other.notices).toContainText([en['file.notAGame']]);
  await other.page.close();
});

test('a saved file opens in the analysis, even after an editor has been at it', async ({ table, page }) => {
  await winGame(table, 'skippity');
  await table.unfold('More');
  await table.press(table.button(en['share.title']));
  const download = page.waitForEvent('download');
  await table.press(table.button(en['share.file']));
  const text = await readFile(await (await download).path(), 'utf8');
  const edited = text
    .replaceAll('\n', '\r\n')
    .replace(/"(\w\d+)-(\w\d+)"/g, (move) => move.toUpperCase().replace('-', ' - '));

  await page.goto(address({}));
  await openFile(table, Buffer.from(`\ufeff${edited}`));
  await expect(page.getByRole('slider')).toHaveAttribute('max', String(WON.skippity.moves.length));
  await expect(page.getByRole('heading', { name: en['analysis.chance'] })).toBeVisible();
});

test('a wrong or oversized file is refused with its cause', async ({ table, page }) => {
  const { record, moves } = WON.skippity;
  const withMoves = (list: string[]) => JSON.stringify({ ...record, rounds: [{ ...record.rounds[0], moves: list }] });
  const files = [
    [withMoves(moves.with(2, 'a1-j10')), `Move 3 of round 1, “a1-j10”, is wrong. ${en['refusal.not-a-hop']}.`],
    [JSON.stringify(record).padEnd(10_000_001), en['file.tooLarge']],
    [Buffer.from(`\ufeff${JSON.stringify(record)}`, 'utf16le'), en['file.notUtf8']],
  ] as const;
  await page.goto(address({}));
  for (const [contents, cause] of files) {
    await openFile(table, contents);
    await expect(table.notices).toContainText([cause]);
    await table.press(table.notices.getByRole('button'));
  }
  await table.phase('home');
});
