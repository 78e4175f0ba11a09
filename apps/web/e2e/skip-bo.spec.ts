import { en } from '../src/i18n/en.ts';
import { isNear, patch } from './drive/canvas.ts';
import { CARDS, FIRST_HAND, SECOND_HAND } from './drive/deals.ts';
import { dragByMouse } from './drive/gestures.ts';
import { boxOf } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

const needs = (number: number) => en['refusal.wrong-number'].replace('{needs}', String(number));

test('a wild that opens a slot asks for its number, and can be taken back', async ({ table, page }) => {
  await table.open(CARDS);
  await table.move('hW>b1');
  await expect(table.dialog.locator('[data-spot]')).toHaveText(Array.from({ length: 12 }, (_, i) => String(i + 1)));
  await page.keyboard.press('Escape');
  await expect(table.dialog).toBeHidden();
  expect(await table.hand()).toEqual(FIRST_HAND);

  await table.play('hW>b1=9');
  await expect(table.spot('b1')).toHaveAttribute('data-card', '9');
});

for (const [width, height, players] of [
  [844, 390, 2],
  [640, 360, 6],
  [320, 568, 2],
]) {
  test(`at ${width}×${height} a wild’s numbers fit a finger, and leave the building piles in view`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await table.open({ ...CARDS, seats: Array(players).fill('human').join() });
    await table.move('hW>b1');
    const picker = await boxOf(table.dialog);
    const pile = await boxOf(table.spot('b2'));
    expect(picker.y + picker.height).toBeLessThan(pile.y + pile.height / 4);
    const number = await boxOf(table.spot('n12'));
    expect(Math.min(number.width, number.height)).toBeGreaterThanOrEqual(44);
  });
}

test('a discarded wild is still wild', async ({ table }) => {
  await table.open(CARDS);
  await table.play('h3>b1', 'hW>d1', 'h1>d1');
  await expect(table.spot('d1')).toHaveAttribute('data-card', 'W');
  await table.play('d1>b1');
  await expect(table.spot('b1')).toHaveAttribute('data-card', '4');
});

test('a pile with two wilds shows its value in large figures, and takes the right next card', async ({ table }) => {
  const figure = async () => {
    const rows = await patch(table, 'b1', [0.2, 0, 0.8, 1]);
    return rows.map((row) => row.filter((pixel) => isNear(pixel, '#14243a')).length);
  };
  const height = async () => figure().then((rows) => rows.filter(Boolean).length / rows.length);
  await table.open(CARDS);
  await table.play('hW>b1=5');
  await expect.poll(height).toBeGreaterThan(0.25);
  const five = await figure();

  await table.play('hW>b1');
  await expect(table.spot('b1')).toHaveAttribute('data-card', '6');
  await expect.poll(figure).not.toEqual(five);
  expect(await height()).toBeGreaterThan(0.25);

  await table.move('h8>b1');
  await expect(table.prompt).toHaveText(needs(7));
  await table.play('h7>b1');
  await expect(table.spot('b1')).toHaveAttribute('data-card', '7');
});

test('a card dropped on a pile that refuses it goes back, though the next pile would take it', async ({ table }) => {
  await table.open(CARDS);
  await table.play('h3>b1', 'h7>b2');
  const before = await table.contents();
  await dragByMouse(table.page, table.part('h8'), table.spot('b1'));
  await expect(table.prompt).toHaveText(needs(4));
  await expect(table.picked).toHaveCount(0);
  expect(await table.contents()).toEqual(before);
});

test('after a card that fits nowhere is picked, the next pick just works', async ({ table }) => {
  await table.open({ ...CARDS, rules: 'classic' });
  await table.spot('s').click();
  await expect(table.prompt).toHaveText(en['skip-bo.stuck']);
  await table.play('hW>b1');
  await expect(table.spot('b1')).toHaveAttribute('data-card', '1');
});

test('a card that is being dragged when the game is paused goes back', async ({ table, page }) => {
  await table.open(CARDS);
  await table.part('h7').hover();
  await page.mouse.down();
  await table.spot('b2').hover();
  await expect(table.picked).toHaveCount(1);
  await page.keyboard.press('p');
  await page.mouse.up();
  await table.press(table.button('Resume'));
  await table.phase('input');
  await expect(table.picked).toHaveCount(0);
});

test('a refused card says why', async ({ table }) => {
  await table.open({ ...CARDS, rules: 'classic' });
  await table.move('h7>b1');
  await expect(table.prompt).toHaveText(en['refusal.opens-with-one']);
  await table.move('s>d1');
  await expect(table.prompt).toHaveText(en['refusal.only-hand-discards']);
  expect(await table.hand()).toEqual(FIRST_HAND);
});

test('while the device is handed over, no hand is in the page', async ({ table, page }) => {
  await table.open(CARDS);
  const handLabel = en['spot.hand'].replace('{card}', '');
  expect(await page.content()).toContain(handLabel);

  await table.move('h3>d1');
  await table.phase('handover');
  await expect(table.dialog).toContainText('Player 2');
  expect(await page.content()).not.toContain(handLabel);
  // Only the two stock tops and the discard lie face up.
  expect((await table.data(page.locator('[data-card]'), 'card')).sort()).toEqual(['10', '11', '3']);

  await table.takeTurn();
  expect(await table.hand()).toEqual(SECOND_HAND);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('with six players every pile is on the screen, and one tap shows its covered cards', async ({ table }) => {
    await table.open({ ...CARDS, seats: Array(6).fill('human').join() });
    const discarded = [];
    for (let turn = 0; turn < 7; turn++) {
      const [card] = await table.hand();
      discarded.push(card);
      await table.play(`h${card}>d2`);
    }
    for (const seat of [0, 2, 3, 4, 5]) {
      await expect(table.spot(`p${seat}-s`)).toHaveAttribute('data-card');
      await expect(table.spot(`p${seat}-s`)).toBeInViewport({ ratio: 1 });
      await expect(table.spot(`p${seat}-d4`)).toBeInViewport({ ratio: 1 });
    }

    await table.spot('p0-d2').tap();
    await expect(table.dialog).toHaveAccessibleName('Player 1');
    await expect(table.dialog).toContainText('20 cards in the stock');
    const pile = table.dialog.locator('section', { hasText: 'Discard pile 2' }).getByRole('img');
    await expect(pile).toHaveAccessibleName(`${discarded[6]}, ${discarded[0]}`);
    await expect(table.dialog.getByRole('heading', { name: en['skip-bo.hand'] })).toHaveCount(0);
    await table.dialog.getByRole('button', { name: en['dialog.close'] }).tap();
    await expect(table.dialog).toBeHidden();
  });
});

test.describe('on a phone that is passed round', () => {
  test.use(PHONE);

  test('the tap that ends a turn does not also press a button of the handover', async ({ table }) => {
    await table.open(CARDS);
    for (const pile of ['d1', 'd2', 'd3', 'd4']) {
      await table.move(`h${(await table.hand())[0]}>${pile}`);
      await table.press(table.dialog.getByRole('heading'));
      await table.press(table.spot('ready'));
      await table.phase('input');
    }
  });
});
