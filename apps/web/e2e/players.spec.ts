import { readFileSync } from 'node:fs';
import { en } from '../test/catalogues.js';
import played from '../test-data/played-a1749e0.json' with { type: 'json' };
import { expectLegible } from './drive/legibility.ts';
import { rushOut } from './drive/play-out.ts';
import { homeWith } from './drive/saves.ts';
import { address, Table } from './drive/table.ts';
import { expect, PHONE, STILL, test } from './drive/test.ts';

test.use({ ...PHONE, ...STILL });

const player = (page, name) => page.getByRole('radio', { name, exact: true });

async function addPlayers(table, ...names) {
  for (const button of ['home.settings', 'home.players.title']) await table.press(table.button(en[button]));
  for (const [i, name] of names.entries()) {
    if (i > 0) await table.press(table.button(en['players.add']));
    await table.dialog.getByRole('textbox').nth(i).fill(name);
  }
}

async function loadFile(table, buffer) {
  await table.dialog.locator('input[type=file]').setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer });
}

test('a second player has their own progress, one tap away, and a tab keeps its player', async ({
  table,
  page,
  context,
}) => {
  await homeWith(page, played.later.store);
  await expect(page.getByRole('radiogroup')).toHaveCount(0);
  await addPlayers(table, 'Zoë', 'Maximiliane Schröder');
  await expectLegible(page, 'players');
  await table.press(table.button(en['players.done']));
  await expect(table.button(en['home.trophies'])).toContainText('11 stars');
  await expectLegible(page, 'home of two');
  await table.press(table.spot('continue').first());
  await table.takeTurn();
  const board = await table.contents();

  const other = new Table(await context.newPage());
  await other.page.goto(address({}));
  await player(other.page, 'Maximiliane Schröder').check();
  await expect(other.spot('continue')).toHaveCount(0);
  await expect(other.button(en['home.rest'])).toBeVisible();

  await page.reload();
  await table.takeTurn();
  expect(await table.contents()).toEqual(board);
  await page.goBack();
  await expect(player(page, 'Zoë')).toBeChecked();
  await expect(other.spot('continue')).toHaveCount(0);
});

test('a game between two players counts for each, and a file of one goes to whom the family says', async ({
  table,
  page,
}) => {
  const seats = [{ kind: 'human' }, { kind: 'easy' }];
  await homeWith(page, { 'setup/skippity': { format: 1, seats, options: { size: 8 } } });
  await addPlayers(table, 'Ada', 'Ben');
  await table.press(table.button(en['players.done']));
  await table.press(table.button(en['home.together.here'], await table.way(en['home.together'], 'skippity')));
  await expect(table.dialog.locator('option:checked')).toHaveText(['Ada', 'Ben']);
  await expectLegible(page, 'family set-up');

  await table.press(table.button(en['home.play']));
  await rushOut(table);
  while ((await table.root.getAttribute('data-winners')) === '0,1') {
    await table.press(table.spot('rematch'));
    await table.phase('input');
    await rushOut(table);
  }
  const winners = await table.root.getAttribute('data-winners');
  const [ada, ben] = ['0', '1'].map((seat) => Number(winners === seat));
  await expect(table.dialog).toContainText(`Ada ${ada}–${ben} Ben`);
  await table.press(table.button(en['menu.home']));
  await player(page, 'Ben').check();
  await table.press(table.button(en['home.statistics']));
  await expect(table.dialog).toContainText(`Against Ada ${ben}–${ada}`);
  await page.keyboard.press('Escape');

  await table.press(table.button(en['home.settings']));
  await loadFile(table, readFileSync('test-data/progress-a1749e0.json'));
  await expectLegible(page, 'whose progress');
  await table.press(table.button('Ben'));
  await expect(table.notices).toHaveText([en['progress.loaded']]);
  const [download] = await Promise.all([page.waitForEvent('download'), table.press(table.button('Save for Ben'))]);
  const file = readFileSync(await download.path(), 'utf8');
  expect([
    file.includes('/stars/skippity/4'),
    file.includes('preference/name",{"at"'),
    /"value":"Ada"/.test(file),
  ]).toEqual([true, true, false]);
});

test('an iPhone’s installed app says how to bring progress from Safari, until it has some', async ({ table, page }) => {
  await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await page.goto(address({}));
  await table.press(table.button(en['home.carry']));
  await expect(table.dialog).toContainText(en['progress.save']);
  await expectLegible(page, 'carry over');
  await loadFile(table, readFileSync('test-data/progress-a1749e0.json'));
  await table.press(table.button(en['home.continue']));
  await page.reload();
  await expect(table.button(en['home.trophies'])).toContainText('11 stars');
  await expect(table.button(en['home.carry'])).toHaveCount(0);
});

test('a player who has only had handicaps is told why they have no strength', async ({ table, page }) => {
  const results = [{ at: 1798272000000, won: 1, rivals: [1], handicap: true }];
  const levels = { mouse: { played: 1, won: 1, streak: 1, longest: 1, best: 6 } };
  await homeWith(page, { 'statistics/skippity': { format: 1, levels, results } });
  await table.press(table.button(en['home.statistics']));
  await expect(table.dialog.getByRole('paragraph').first()).toHaveText(en['stats.handicaps']);
});

test('the home screen shows the game that Continue leads to and a stage in progress, and the list says what each is', async ({
  table,
  page,
}) => {
  await homeWith(page, played.first.store);
  await table.open({ game: 'skippity', seats: 'human,owl', seed: 1 });
  await table.move('e8-e6');
  await page.goto(address({}));
  await expect(table.button(en['home.journey'])).toContainText('Stage 4 in progress');
  const beside = table.button(`${en['home.unfinished']} (5)`);
  await expect(beside).toHaveAccessibleName(/^Owl \d+ moves? /);
  await table.press(beside);
  await expect(table.dialog).toContainText(new RegExp(`Owl\\d+ moves? · .*${new Date().getFullYear()}`));
  for (const kind of ['Journey, stage 4', 'Daily deal · Dec 29']) await expect(table.dialog).toContainText(kind);
});
