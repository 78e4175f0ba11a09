import { script as cards } from '../src/features/guide/games/skip-bo/script.ts';
import { script as board } from '../src/features/guide/games/skippity/script.ts';
import { en } from '../test/catalogues.js';
import { followAdvice } from './drive/advice.ts';
import { expectLegible } from './drive/legibility.ts';
import { rushOut } from './drive/play-out.ts';
import { address, boxOf } from './drive/table.ts';
import { expect, PHONE, test } from './drive/test.ts';

test.use({ ...PHONE, newcomer: true, reducedMotion: 'reduce' });

const play = (table, game) => table.press(table.button(en['home.play'], table.card(game)));

async function followGuide(table, { steps }) {
  for (const { say } of steps.filter((step) => !/\.(mine|set)$/.test(step.say))) {
    await expect(table.prompt).toContainText(en[say]);
    await expect(table.root.locator('.finger')).toBeVisible();
    await followAdvice(table);
  }
  await expect(table.root).toHaveAttribute('data-winners', '0');
}

test('Play leads through the guided Skippity to a short game, whose end opens all of the home screen', async ({
  table,
  page,
}) => {
  await page.goto(address({}));
  await expect(page.getByRole('button')).toHaveCount(5);
  await expectLegible(page, 'a newcomer’s home');
  await play(table, 'skippity');
  await table.takeTurn();
  expect((await boxOf(table.spot('d4'))).width).toBeGreaterThan(65);
  await table.move('f7-d7');
  await expect(table.prompt).toHaveText(en['table.followGuide']);
  await followGuide(table, board);
  await expectLegible(page, 'the end of the guided game');
  await table.press(table.button(en['guide.play']));
  await expect(page.locator('[data-piece]')).toHaveCount(60);
  await rushOut(table);
  await table.press(table.button(en['menu.home']));
  await expect(table.button(en['home.journey'])).toBeVisible();
});

test('the guided Skip-Bo outlives a reload, and leads to the journey under the rules that are chosen', async ({
  table,
  page,
}) => {
  await page.goto(address({}));
  await play(table, 'skip-bo');
  await table.takeTurn();
  await followAdvice(table);
  await page.reload();
  await followGuide(table, { steps: cards.steps.slice(1) });
  await table.press(table.button(en['guide.journey']));
  await table.press(table.spot('classic'));
  await expect(page.locator('.twists')).toContainText(en['journey.twist.classic']);
});

test('whoever knows the rules is asked which, once, and gets a short game by them', async ({ table, page }) => {
  await page.goto(address({}));
  await play(table, 'skip-bo');
  await table.press(table.button(en['guide.skip']));
  await expect(table.dialog.locator('canvas')).toHaveCount(2);
  await expectLegible(page, 'the question of the rules');
  await table.press(table.spot('classic'));
  await expect(table.spot('s')).toHaveAccessibleName(/10 left/);
  await page.goBack();
  await table.press(table.button(en['menu.restart']));
  await table.takeTurn();
  // Only open rules have a button that ends a turn.
  await expect(table.spot('hint')).toBeVisible();
  await expect(table.spot('end')).toHaveCount(0);
});

test('a link shows no guide, asks nothing, and deals the whole game under open rules', async ({ table }) => {
  await table.open({ game: 'skip-bo' });
  await expect(table.spot('s')).toHaveAccessibleName(/30 left/);
  await expect(table.spot('end')).toBeVisible();
});

test('a later stage says that it has other rules, and is passed by', async ({ table, page }) => {
  await page.addInitScript(() => {
    const put = (key, fields) =>
      localStorage.setItem(`skip-table/2/me/${key}`, JSON.stringify({ format: 2, ...fields }));
    for (let stage = 1; stage < 10; stage++) put(`stars/skip-bo/${stage}`, { mark: 1 });
    put('preference/answer/skip-bo', { at: 1, value: 'classic' });
  });
  await page.goto(address({}));
  await table.press(table.button(en['home.journey']));
  await expect(page.locator('.stage-card')).toContainText(
    `${en['journey.otherRules']} ${en['skip-bo.rules.open.line']}`,
  );
  await expectLegible(page, 'a stage with other rules');
  await table.press(table.button(en['journey.pass']));
  await page.reload();
  await expect(page.getByRole('radio', { name: /^Stage 11/ })).toBeChecked();
  await expect(table.spot('play-stage')).toBeEnabled();
});
