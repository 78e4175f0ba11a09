import { skipBo } from '@skiptable/engine/skip-bo';
import { en } from '../test/catalogues.js';
import { playOut } from './drive/play-out.ts';
import { rehearse } from './drive/rehearse.ts';
import { continueGame, homeWith } from './drive/saves.ts';
import { address, type Table } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

/** Waits for the end of the match, checks that the score screen agrees with the result, and gives the scores. */
async function finalScores(table: Table) {
  await table.phase('over');
  const read = async (name: string) =>
    String(await table.root.getAttribute(name))
      .split(',')
      .map(Number);
  const [scores, winners] = [await read('data-scores'), await read('data-winners')];
  const ranked = scores.toSorted((a, b) => b - a);
  await expect(table.dialog.locator('.figure b')).toHaveText(ranked.map(String));
  await expect(table.dialog.locator('.winner')).toHaveCount(winners.length);
  for (const seat of winners) expect(scores[seat]).toBe(ranked[0]);
  return scores;
}

test('Skippity is played against bots to the score screen, and a rematch follows', async ({ table }) => {
  await table.open({ game: 'skippity', seats: 'human,easy,medium', size: 8, seed: '1' });
  await playOut(table);
  const scores = await finalScores(table);
  expect(scores).toHaveLength(3);
  expect(Math.max(...scores)).toBeGreaterThan(0);

  await table.press(table.spot('rematch'));
  await table.phase('input');
  // The start has moved on a seat, so both bots have captured by now.
  await expect(table.root.locator('[data-seat]', { hasText: /[a-z] [1-9]/ })).toHaveCount(2);
  await expect(table.root.locator('.spots [data-spot]')).toHaveCount(64);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a Skip-Bo match goes on from round to round, with the menu between, until the target is reached', async ({
    table,
  }) => {
    const eager = [/^s>/, />b/];
    const first = rehearse(skipBo, { stock: 10 }, '3944', eager);
    const second = rehearse(skipBo, { stock: 10, first: 1 }, '3944/2', eager);

    await table.open({ game: 'skip-bo', seats: 'human,human', stock: 10, target: 100, seed: '3944' });
    await table.play(...first.moves);
    await table.phase('scoring');
    await table.press(table.button(en['menu.open']));
    await table.press(table.button(en['menu.resume']));
    await expect(table.dialog).toContainText('Player 2 wins round 1');
    await table.press(table.spot('next'));
    await table.phase('handover');
    await table.expectTurn(1);
    await table.takeTurn();
    await expect(table.root.locator('.heading')).toHaveText('Round 2 · to 100');
    await table.play(...second.moves);
    expect(await finalScores(table)).toEqual([0, 105]);
  });
});

test('with no hand and no draw pile a turn can end, and the blocked game has a result', async ({ table }) => {
  // Six stocks of 22 leave only 30 cards to draw, and here every one of them is discarded.
  const options = { players: 6, stock: 22, rules: 'classic' } as const;
  const { moves } = rehearse(skipBo, options, '10', [/>d/]);
  const [seats, rounds] = [Array(6).fill({ kind: 'human' }), [{ seed: '10', first: 0, moves: moves.slice(0, -6) }]];
  await homeWith(table.page, {
    'save/skip-bo': { format: 1, id: 'blocked', record: { format: 1, game: 'skip-bo', options, seats, rounds } },
  });
  await continueGame(table, 'skip-bo');
  expect(await table.hand()).toEqual([]);
  await expect(table.prompt).toHaveText(en['skip-bo.end']);

  await table.play(...Array(6).fill('end'));
  expect(await finalScores(table)).toEqual([0, 0, 0, 0, 0, 0]);
  await expect(table.dialog).toContainText(en['skip-bo.verdict.blocked']);
});

test('seats that are level on sets are listed by their skippers', async ({ table, page }) => {
  await page.goto(address({ game: 'skippity', seats: 'easy,easy,easy,easy', seed: 2 }));
  await table.phase('over');
  const rows = await table.dialog.getByRole('listitem').allInnerTexts();
  const results = rows.map((row) => [/(\d+)\s+sets?/, /(\d+) skippers/].map((figure) => Number(figure.exec(row)[1])));
  expect(new Set(results.map(([sets]) => sets)).size).toBeLessThan(4);
  expect(results).toEqual(results.toSorted((a, b) => b[0] - a[0] || b[1] - a[1]));
});
