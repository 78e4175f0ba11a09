import { en } from '../test/catalogues.js';
import { BOARD, CARDS } from './drive/deals.ts';
import { address, type Query, type Table } from './drive/table.ts';
import { expect, STILL, test } from './drive/test.ts';

/** Fails unless the focus is on something that takes keys, and shows it. */
const expectFocus = ({ root }: Table) =>
  expect(root.locator(':focus-visible:not(:disabled)')).toHaveCSS('outline-style', 'solid');

async function tabTo(table: Table, selector: string) {
  const goal = table.root.locator(`${selector}:focus`);
  for (let presses = 0; presses < 20 && (await goal.count()) === 0; presses++) await table.page.keyboard.press('Tab');
  await expect(goal).toHaveCount(1);
}

/** Walks with the arrow keys to the nearest spot that a selector finds, and presses Enter. */
async function enter({ page }: Table, selector: string) {
  const nextKey = (wanted: string) => {
    const from = document.activeElement?.closest('button')?.getBoundingClientRect();
    if (!from) throw new Error('The focus is lost');
    const steps = [...document.querySelectorAll(wanted)].map((spot) => {
      const { x, y, width, height } = spot.getBoundingClientRect();
      return { dx: x + width / 2 - from.x - from.width / 2, dy: y + height / 2 - from.y - from.height / 2 };
    });
    const [{ dx = 0, dy = 0 } = {}] = steps.sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy));
    if (document.activeElement?.matches(wanted)) return 'Enter';
    if (Math.abs(dy) > from.height / 2) return dy < 0 ? 'ArrowUp' : 'ArrowDown';
    return dx < 0 ? 'ArrowLeft' : 'ArrowRight';
  };
  for (let presses = 0; presses < 30; presses++) {
    const key = await page.evaluate(nextKey, selector);
    await page.keyboard.press(key);
    if (key === 'Enter') return;
  }
  throw new Error(`The arrow keys do not reach ${selector}`);
}

const SHORT_GAMES: readonly Query[] = [
  { game: 'skippity', seats: 'human,easy,easy,easy', size: 8, seed: '1' },
  { game: 'skip-bo', stocks: '5,30', seed: '1' },
];

test.use(STILL);

for (const query of SHORT_GAMES) {
  test(`a whole game of ${query.game} is played by keyboard, and the focus is never lost`, async ({ table, page }) => {
    await table.open(query);
    const has = async (selector: string) => (await page.locator(selector).count()) > 0;
    do {
      if (!(await has('[data-offer=put]'))) {
        const sources = ['[data-spot=s][data-offer]', '[data-offer=pick]', '[data-spot=hand]'];
        const present = await Promise.all(sources.map(has));
        await enter(table, String(sources[present.indexOf(true)]));
      }
      const building = '[data-offer=put][data-spot^=b]';
      await enter(table, (await has(building)) ? building : '[data-offer=put]');
      // Space and Enter are one key to a run of presses, which another key ends.
      if (await has('[data-spot=n1]')) for (const key of ['Shift', 'Enter']) await page.keyboard.press(key);
    } while (await table.takeTurn());
    await table.phase('over');
    await expectFocus(table);
    await page.keyboard.press('Enter');
    await table.phase('input');
    await expectFocus(table);
  });
}

test('the focus outlives a button that is used up, a dialog and a change of screen', async ({ table, page }) => {
  const { keyboard } = page;
  async function use(selector: string) {
    await tabTo(table, selector);
    await keyboard.press('Enter');
  }
  await table.open(BOARD);
  await table.play('e8-e6', 'c7-e7');
  await use('[data-spot=end]');
  await table.expectTurn(0);
  await expectFocus(table);
  for (const _ of ['end', 'second hop', 'first hop']) await use('[data-spot=undo]');
  await expect(table.spot('undo')).toBeDisabled();
  await expectFocus(table);

  await keyboard.press('p');
  await use(`button:text-is("${en['share.title']}")`);
  await expect(table.dialog.getByRole('textbox')).toHaveValue(/#g=/);
  await keyboard.press('Escape');
  await expect(table.button(en['share.title'])).toBeFocused();
  await use(`button:text-is("${en['menu.home']}")`);
  await table.phase('home');
  await expectFocus(table);

  await page.goto(address({ game: 'chess' }));
  await use('.notices button');
  await expectFocus(table);
});

test('spots have meaningful names, and each move is announced, a bot’s too', async ({ table, page }) => {
  const log = page.getByRole('log');
  await table.open({ ...BOARD, seats: 'human,easy' });
  await expect(table.spot('e8')).toHaveAccessibleName(/e8.*red heart.*can move/);
  await table.play('e8-e6');
  await expect(log).toContainText(/You: e8 to e6\. Captured: green square\..*Frog: \w\d+ to \w\d+\..*You: to move\.$/);

  await table.open(CARDS);
  await expect(table.spot('s')).toHaveAccessibleName(/stock, 10 on top, 30 left/);
  await table.play('s>b1');
  await expect(log).toContainText('Player 1: 10 from the stock to pile 1, now at 10. Player 1: the stock shows 5.');
});

test('in a page that the browser has translated, text goes on changing, and names are left alone', async ({
  table,
  page,
}) => {
  // As Chrome does it: each text node is replaced by elements.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) if (walker.currentNode.parentElement.translate) nodes.push(walker.currentNode);
      for (const node of nodes)
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${node.data}»` }));
    });
  await page.goto(address({}));
  const summary = table.card('skippity').locator('.opponent small');
  await summary.waitFor();
  await translate();
  await table.press(summary);
  await table.unfold();
  await table.press(table.button(en['setup.add']));
  await expect(summary).toHaveText('3 players · Small board');

  await table.open(CARDS);
  await table.move('hW>b1');
  await translate();
  await expect(page.locator('.plate .who b')).toHaveText(['Player 1', 'Player 2']);
  await expect(table.spot('n7')).toHaveText('7');
  await table.press(table.spot('n7'));
  await expect(table.prompt).toHaveText(en['skip-bo.buildOrEnd']);
});

test('under the system’s own colours buttons have edges, and the chosen option and the mover stand out', async ({
  table,
  page,
}) => {
  const edges = (elements) =>
    elements.evaluateAll((all) =>
      all.map((element) => getComputedStyle(element)).map((style) => `${style.borderTopWidth} ${style.borderTopColor}`),
    );
  await page.emulateMedia({ forcedColors: 'active' });
  await table.open(CARDS);
  const [mover, other] = await edges(page.locator('.panel'));
  expect(mover).not.toBe(other);
  await page.keyboard.press('p');
  await table.dialog.waitFor();
  const [on, off] = await edges(table.dialog.getByRole('radiogroup').first().locator('label'));
  expect(on).not.toBe(off);
  for (const edge of await edges(page.locator('button:not([data-id])'))) expect(edge).not.toMatch(/^0px/);
});
