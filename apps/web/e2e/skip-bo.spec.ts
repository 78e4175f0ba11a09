import { en } from '../test/catalogues.js';
import { isNear, patch } from './drive/canvas.ts';
import { CARDS, FIRST_HAND, SECOND_HAND } from './drive/deals.ts';
import { boxOf, centreOf } from './drive/table.ts';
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

test('on small screens a wild’s numbers fit a finger, and leave the building piles in view', async ({
  table,
  page,
}) => {
  for (const players of [2, 6]) {
    await table.open({ ...CARDS, seats: Array(players).fill('human').join() });
    await table.move('hW>b1');
    for (const [width, height] of [
      [844, 390],
      [640, 360],
      [600, 320],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        const [picker, pile, number] = await Promise.all(
          [table.dialog, table.spot('b2'), table.spot('n12')].map(boxOf),
        );
        expect(pile.x + pile.width).toBeLessThan(width);
        expect(picker.y + picker.height).toBeLessThan(pile.y + pile.height / 4);
        expect(Math.min(number.width, number.height)).toBeGreaterThanOrEqual(44);
      }, `${players} at ${width}×${height}`).toPass({ timeout: 20_000 });
    }
  }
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
  await table.spot('s').click();
  await expect(table.prompt).toHaveText(en['skip-bo.stuck']);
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

  test('with six seats every pile is on the screen, and a tap on any name opens its piles, mine too', async ({
    table,
    page,
  }) => {
    await table.open({ ...CARDS, seats: `human${',easy'.repeat(5)}`, rules: 'classic' });
    const discarded = [];
    for (let turn = 0; turn < 3; turn++) {
      discarded.unshift((await table.hand())[0]);
      await table.play(`h${discarded[0]}>d2`);
    }
    const pile = table.dialog.locator('section', { hasText: 'Discard pile 2' }).getByRole('img');
    for (const seat of [0, 1, 2, 3, 4, 5]) {
      const name = page.locator(`.plate[data-seat="${seat}"] .who b`);
      const { x, y } = await centreOf(name);
      await page.touchscreen.tap(x, y);
      await expect(table.dialog).toHaveAccessibleName(await name.innerText());
      if (seat === 0) await expect(pile).toHaveAccessibleName(discarded.join(', '));
      else await expect(table.dialog.getByRole('heading', { name: en['skip-bo.hand'] })).toHaveCount(0);
      await table.press(table.button(en['dialog.close']));
      await expect(table.spot(seat ? `p${seat}-d4` : 'd4')).toBeInViewport({ ratio: 1 });
    }
    await table.spot('p3-s').tap();
    await expect(table.dialog).toHaveAccessibleName(await page.locator('.plate[data-seat="3"] .who b').innerText());
  });
});

test('on a crowded table, a bubble that cannot lie beside its speaker names them', async ({ table, page }) => {
  // The bubble soon goes, so the page notes its text.
  await page.addInitScript(() => {
    const note = () => (window.remark ??= document.querySelector('.remark')?.textContent);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open({ game: 'skip-bo', seed: 'a', speed: 'fast', seats: 'human,otter,wren,fox' });
  await expect.poll(() => page.evaluate('window.remark')).toMatch(/^Otter: \w/);
});
