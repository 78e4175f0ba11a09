import { AxeBuilder } from '@axe-core/playwright';
import { en } from '../src/i18n/en.ts';
import { BOARD, CARDS } from './drive/deals.ts';
import { address, type Query, type Table } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';
import { tour } from './drive/tour.ts';

/** What a finger or an eye would trip over: small targets, and text that leaves its box or the screen. */
function flaws(): string[] {
  const found: string[] = [];
  const live = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter(
      (element) => element.checkVisibility() && !element.closest('[inert], .spots, .unseen'),
    );
  const name = (element: HTMLElement) => element.ariaLabel ?? element.textContent;
  for (const target of live('button, input, select')) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.5) found.push(`${name(target)} is ${width} by ${height}`);
  }
  for (const box of live('.button, .choice b, .dialog-body, .home, h2, .prompt span, .heading')) {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const scrolls = box.closest('.home, .dialog-body');
    const outside = left < 0 || right > innerWidth + 1 || (!scrolls && (top < 0 || bottom > innerHeight + 1));
    if (outside || box.scrollWidth > box.clientWidth + 1) found.push(`${name(box)} overflows`);
  }
  return found;
}

for (const [lang, width, height] of [
  ['en', 390, 844],
  ['de', 360, 640],
  ['fr', 640, 360],
] as const) {
  test.describe(`in ${lang} at ${width} by ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height }, reducedMotion: 'reduce' });

    test(`every screen fits, with targets of 44 px${lang === 'en' ? ', and axe finds nothing' : ''}`, async ({
      table,
      page,
    }) => {
      await tour(table, lang, async (screen) => {
        expect.soft(await page.evaluate(flaws), screen).toEqual([]);
        if (lang !== 'en') return;
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
        expect.soft(found, screen).toEqual([]);
      });
    });
  });
}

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
  { game: 'skippity', seats: 'human,easy,easy,easy', seed: '1' },
  { game: 'skip-bo', seats: 'human,easy', stock: 10, seed: '1' },
];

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
      if (await has('[data-spot=n1]')) await page.keyboard.press('Enter');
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
  await expect(log).toContainText(/You: e8 to e6\. Captured: green square\..*Otter: \w\d+ to \w\d+\..*You: to move\.$/);

  await table.open(CARDS);
  await expect(table.spot('s')).toHaveAccessibleName(/stock, 10 on top, 30 left/);
  await table.play('s>b1');
  await expect(log).toContainText('Player 1: 10 from the stock to pile 1, now at 10. Player 1: the stock shows 5.');
});
