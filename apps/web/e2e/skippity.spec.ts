import { en } from '../src/i18n/en.ts';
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

test('a chain is stopped by the E key', async ({ table, page }) => {
  await table.play(...INTO_CHAIN);
  await table.expectTurn(1);
  await page.keyboard.press('e');
  await table.expectTurn(0);
});

test('a second hop runs along the edge into a corner, and no hop wraps round the board', async ({ table }) => {
  await table.play('h5-f5', 'h3-h5', 'j3-h3', 'i1-i3', 'g1-i1', 'j1-h1');
  // In reading order b2, a2 and the empty j3 are neighbours.
  await table.move('b2-j3');
  await expect(table.prompt).toHaveText(en['refusal.not-a-hop']);

  await table.play('h3-j3');
  expect(await table.data(table.offers('put'), 'spot')).toEqual(['j1']);
  await table.spot('j1').click();
  await expect(table.spot('j1')).toHaveAttribute('data-piece');
});

test('after a skipper that cannot hop is picked, the next pick just works', async ({ table }) => {
  await table.spot('a1').click();
  await expect(table.prompt).toHaveText(en['skippity.stuck']);
  await table.play('e8-e6');
  await expect(table.spot('e6')).toHaveAttribute('data-piece', 'R');
});

test('a refused hop says why', async ({ table }) => {
  await table.move('e7-e5');
  await expect(table.prompt).toHaveText(en['refusal.nothing-to-hop']);
  await table.move('d7-e6');
  await expect(table.prompt).toHaveText(en['refusal.not-a-hop']);
  await table.expectTurn(0);
});
