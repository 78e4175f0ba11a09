import { en } from '../test/catalogues.js';
import { BOARD, INTO_CHAIN } from './drive/deals.ts';
import { expect, test } from './drive/test.ts';

test.beforeEach(({ table }) => table.open(BOARD));

test('picking another skipper in a chain moves nothing, and the table says why', async ({ table }) => {
  await table.play(...INTO_CHAIN);
  const before = await table.contents();
  await table.spot('h5').click();
  await expect(table.prompt).toHaveText(en['refusal.chain-goes-on']);
  await expect(table.picked).toHaveAttribute('data-spot', 'e7');
  expect(await table.contents()).toEqual(before);

  await table.spot('e5').click();
  await expect(table.spot('e5')).toHaveAttribute('data-piece');
});

test('a chain is stopped by a button in plain sight', async ({ table }) => {
  await expect(table.spot('end')).toBeDisabled();
  await table.play(...INTO_CHAIN);
  await table.expectTurn(1);
  await expect(table.spot('end')).toBeInViewport({ ratio: 1 });
  await table.play('end');
  await table.expectTurn(0);
});

test('a refused hop says why', async ({ table }) => {
  await table.spot('a1').click();
  await expect(table.prompt).toHaveText(en['skippity.stuck']);
  await table.move('e7-e5');
  await expect(table.prompt).toHaveText(en['refusal.nothing-to-hop']);
  await table.move('d7-e6');
  await expect(table.prompt).toHaveText(en['refusal.not-a-hop']);
  await table.expectTurn(0);
});

test('the keyboard starts on a skipper that can hop, P pauses and resumes, and shortcuts follow a key’s place', async ({
  table,
  page,
}) => {
  await expect(page.locator(':focus')).toHaveAttribute('data-offer', 'pick');
  await page.keyboard.press('p');
  await table.phase('paused');
  await page.keyboard.press('p');
  await table.phase('input');

  const russian = (key, code) => page.locator(':focus').dispatchEvent('keydown', { key, code, bubbles: true });
  await table.play('e8-e6');
  await expect(page.locator(':focus')).toHaveAttribute('data-offer', 'pick');
  await table.play('c7-e7');
  await russian('у', 'KeyE');
  await table.expectTurn(0);
  await russian('г', 'KeyU');
  await table.expectTurn(1);
  await russian('з', 'KeyP');
  await table.phase('paused');
});
