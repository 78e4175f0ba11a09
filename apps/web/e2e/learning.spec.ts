import { lesson as skipBoLesson } from '../src/features/lesson/games/skip-bo/lesson.ts';
import { lesson as skippityLesson } from '../src/features/lesson/games/skippity/lesson.ts';
import { en } from '../test/catalogues.js';
import { BOARD, INTO_CHAIN } from './drive/deals.ts';
import { GAMES } from './drive/saves.ts';
import { address, type Table } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.use(PHONE);

const LESSONS = { skippity: skippityLesson, 'skip-bo': skipBoLesson };
/** Whole sentences, without the words and phrases that go into them. */
const REASONS = Object.entries(en)
  .filter(([key]) => key.startsWith('hint.'))
  .flatMap(([, text]) => /^{count, plural, one {(.*)} other {(.*)}}$/.exec(text)?.slice(1) ?? text)
  .filter((text) => text.endsWith('.'));
const A_REASON = new RegExp(REASONS.map((text) => text.replace(/\{\w+\}|#/g, '[\\w’ ]+')).join('|'), 'i');

/** Does what the arrow shows, or what the glowing button says, as a player who knows nothing else would. */
async function followAdvice(table: Table) {
  const advice = table.root.locator('.arrows, .advised');
  const [from, to] = [await advice.getAttribute('data-from'), await advice.getAttribute('data-to')];
  const number = /Make the wild a (\d+)/.exec(await table.prompt.innerText())?.[1];
  const spot = (id: string | null) => table.root.locator(`[data-id="${id}"]`);
  if (from && (await spot(from).getAttribute('aria-pressed')) !== 'true') await table.press(spot(from));
  await table.press(to ? spot(to) : table.spot('end'));
  if (number) await table.press(table.spot(`n${number}`));
  await table.phase('input', 'handover', 'scoring', 'over');
}

for (const game of GAMES) {
  test(`the ${game} lesson is won by following its arrows, and leads into a real game`, async ({ table, page }) => {
    await page.goto(address({}));
    await table.learn(game);
    for (const { say } of LESSONS[game].steps) {
      if (!say) continue;
      await expect(table.prompt).toContainText(String(en[say]));
      await followAdvice(table);
    }
    await expect(table.dialog).toContainText(en['lesson.done']);
    await expect(table.root).toHaveAttribute('data-winners', '0');

    await table.press(table.button(en['lesson.play']));
    await expect(table.spot('hint')).toBeEnabled();
  });

  test(`a ${game} hint has numbered arrows and a reason, and can be followed through a turn`, async ({
    table,
    page,
  }) => {
    const worker = page.waitForEvent('worker');
    await table.open({ game, seats: 'human,human', seed: '1' });
    const spoken = () => table.prompt.locator('.unseen').innerText();
    let most = 0;
    while ((await table.root.getAttribute('data-turn')) === '0') {
      const following = (await table.root.locator('.prompt.advice').count()) > 0 && (await spoken());
      await table.press(table.spot('hint'));
      await expect(table.prompt).toContainText(A_REASON);
      if (following) expect(await spoken()).toBe(following);
      const numbers = await table.root.locator('.arrows .step').allTextContents();
      for (const number of numbers) expect(await spoken()).toContain(`${number}: From `);
      most = Math.max(most, numbers.length);
      await followAdvice(table);
    }
    // No first turn of Skippity has a second hop.
    expect(most > 1).toBe(game === 'skip-bo');
    await worker;
    await table.takeTurn();
    await expect(table.root.locator('.arrows, .advised')).toHaveCount(0);
  });
}

test('a lesson turns down another legal move kindly, and then shows the way again', async ({ table, page }) => {
  await page.goto(address({}));
  await table.learn('skippity');
  await table.takeTurn();
  const before = await table.contents();
  await table.move('b6-d6');
  await expect(table.prompt).toHaveText(en['table.followGuide']);
  expect(await table.contents()).toEqual(before);
  await expect(table.prompt).toContainText(en['lesson.skippity.hop']);
  await followAdvice(table);
  await expect(table.prompt).toContainText(en['lesson.skippity.any']);
});

test('a hint goes away when the player does something else', async ({ table }) => {
  await table.open(BOARD);
  await table.play(...INTO_CHAIN);
  await table.press(table.spot('hint'));
  await expect(table.prompt).toContainText(A_REASON);
  await table.press(table.spot('undo'));
  await expect(table.prompt).toHaveText(en['skippity.pick']);
  await expect(table.root.locator('.arrows, .advised')).toHaveCount(0);
});

test('where workers are refused, the bot and the hint think on the page', async ({ table, page }) => {
  await page.addInitScript(() => {
    window.Worker = new Proxy(Worker, {
      construct() {
        throw new DOMException('Refused', 'SecurityError');
      },
    });
  });
  await table.open({ game: 'skippity', seed: '1', first: 1 });
  expect(await page.locator('[data-piece]').count()).toBeLessThan(96);
  await table.press(table.spot('hint'));
  await expect(table.prompt).toContainText(A_REASON);
  expect(page.workers()).toEqual([]);
});

test('the rules are one tap away, with pictures, and hold play until they are closed', async ({ table }) => {
  await table.open({ game: 'skip-bo', seed: '1' });
  await table.press(table.button(en['rules.title']));
  await table.phase('paused');
  await expect(table.dialog.locator('canvas').first()).toBeInViewport();
  await expect(table.dialog).toContainText(en['rules.skip-bo.classic']);
  await table.press(table.button(en['dialog.close']));
  await table.phase('input');
});
