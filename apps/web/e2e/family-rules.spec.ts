import { en } from '../test/catalogues.js';
import { dragByTouch, pressByKeys } from './drive/gestures.ts';
import { expectLegible } from './drive/legibility.ts';
import { continueGame, homeWith } from './drive/saves.ts';
import { centreOf } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.use(PHONE);

const seat = (stock, hand = [], discards = [[], [], [], []]) => ({ stock, hand, discards });

/** Continues a game from home, at this position. The first seat is a person's. */
async function sitAt(table, game, position, players, query = {}) {
  const seats = Array.from({ length: players }, (_, i) => ({ kind: i ? 'easy' : 'human' }));
  const record = {
    format: 1,
    game,
    options: { players },
    seats,
    rounds: [{ seed: '', first: 0, position, moves: [] }],
  };
  await homeWith(table.page, { [`save/${game}`]: { format: 1, id: 'set', record } }, query);
  await continueGame(table, game);
}

function cards(players, more = {}) {
  const builds = [3, 0, 0, 0].map((value) => ({ cards: value ? [value] : [], value }));
  return {
    rules: 'classic',
    draw: Array(12).fill(12),
    aside: [],
    builds,
    players,
    turn: 0,
    played: 0,
    passes: 0,
    ...more,
  };
}

test('house rules are chosen at home, dealt, and can be read on the smallest screens', async ({ table, page }) => {
  await homeWith(page, {});
  await table.press(table.button(en['home.more'], table.card('skip-bo')));
  await table.unfold();
  await table.unfold(en['home.skip-bo.ownRules']);
  for (const name of ['home.skip-bo.partners', 'house.stocks'])
    await table.press(page.getByRole('switch', { name: en[name] }));
  await page.getByLabel('You: partner').selectOption({ index: 0 });
  await page.getByLabel('You: cards').selectOption('5');
  await table.press(page.getByRole('radio', { name: en['house.restart'] }));
  await table.press(page.getByRole('radiogroup', { name: en['setup.first'] }).getByRole('radio', { name: 'Mouse 2' }));
  await expectLegible(page, 'own rules');
  await table.press(table.button(en['home.play'], table.dialog));
  await table.takeTurn();
  await expect(page.getByRole('img', { name: 'You and Wren: 15 cards in the stock' })).toBeVisible();
  await expect(page.locator('.recap')).toContainText(/^Mouse 2: /);
  await expectLegible(page, 'partners');
  await page.goBack();
  await table.press(table.button(en['home.more'], table.card('skip-bo')));
  await table.press(table.button(en['setup.addPair']));
  await page.goBack();
  await table.press(table.button(`${en['home.unfinished']} (1)`));
  for (const _ of ['ask', 'confirm']) await table.press(table.button(en['saves.delete']));
  await expect(table.card('skip-bo')).toContainText('6 players · Partners · Your own rules · 5/');
});

test('the partner’s cards are built by tap, drag and keys, and the pair wins', async ({ table, page }) => {
  const players = [seat([], [9]), seat([9, 9]), seat([7, 4], [], [[5], [], [], [6]]), seat([9])];
  await sitAt(table, 'skip-bo', cards(players, { partners: true }), 4);
  await expect(table.spot('end')).toBeHidden();
  await table.play('ps>b1');
  await dragByTouch(page, table.spot('p2-d1'), table.spot('b1'));
  await table.takeTurn();
  await table.spot('hand').focus();
  await pressByKeys(table, table.spot('p2-d4'));
  await pressByKeys(table, table.spot('b1'));
  await table.play('ps>b1');
  await expect(table.dialog).toContainText('You and Frog 2 win!');
});

test('quick play builds one card for a double tap, and a whole run from the stock, and can be set aside', async ({
  table,
  page,
}) => {
  await sitAt(table, 'skip-bo', cards([seat([2, 10, 7, 5, 4], [6, 8, 9, 11, 'W']), seat([9])]), 2, {
    speed: 'normal',
    taps: 'one',
  });
  const { x, y } = await centreOf(table.spot('s'));
  // The times are given, so that a busy machine cannot stretch them.
  const session = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const [i, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: i % 2 ? [] : [{ x, y }],
      timestamp: now + i * 0.05,
    });
  }
  await table.takeTurn();
  await expect(table.spot('b1')).toHaveAttribute('data-card', '4');

  await pressByKeys(table, table.spot('s'));
  await expect(table.prompt).toHaveText(en['skip-bo.run']);
  await table.takeTurn();
  await table.press(table.spot('s'));
  await expect(table.spot('s')).toHaveAttribute('data-card', '10');
  await table.takeTurn();
  await page.keyboard.press('d');
  await table.press(table.part('h8'));
  await table.press(table.spot('d2'));
  await expect(table.spot('d2')).toHaveAttribute('data-card', '8');
});

test('one tap hops once quick play is switched on, and a chain is drawn in one drag', async ({ table, page }) => {
  const board = [...Array(5).fill('........'), '...Y....', '..G.O...', 'BR.R....'];
  const position = { board, captured: ['', ''], turn: 0, chain: null };
  await sitAt(table, 'skippity', position, 2, { speed: 'fast' });
  await table.press(table.spot('c1'));
  await table.press(table.button(en['menu.open']));
  await table.press(page.getByRole('switch', { name: en['settings.quick'] }));
  await table.press(table.button(en['menu.resume']));
  await table.takeTurn();
  await expect(table.spot('c1')).not.toHaveAttribute('data-piece');
  await table.press(table.spot('c1'));
  await expect(table.spot('c1')).toHaveAttribute('aria-pressed', 'true');
  await table.press(table.spot('undo'));
  await expect(table.spot('a1')).toHaveAttribute('data-piece');
  await table.takeTurn();

  await dragByTouch(page, ...['a1', 'c1', 'c3', 'e3'].map((square) => table.spot(square)));
  await expect(table.spot('e3')).toHaveAttribute('aria-pressed', 'true');
  expect(await table.data(page.locator('[data-piece]'), 'spot')).toEqual(['e3', 'e2', 'd1']);
});
