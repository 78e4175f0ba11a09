// The app is cut so that a feature, or what a feature has for one game, can be taken out.
import { readdirSync } from 'node:fs';
import { LANGUAGES } from '../src/i18n/languages.ts';
import { copyApp, filesIn, hostSite } from './drive/app-copy.js';
import { allButLast, continueGame, WON } from './drive/saves.ts';
import { address } from './drive/table.ts';
import { test as base, expect, STILL } from './drive/test.ts';

const OPTIONAL = readdirSync(new URL('../src/features', import.meta.url)).filter(
  (name) => !['home', 'free-play', 'setup', 'registry.ts'].includes(name),
);

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  copy: async ({}, use) => {
    const copy = copyApp();
    await use(copy);
    copy.discard();
  },
  /** Builds the copy, and wins a game of Skippity in it. */
  winInCopy: async ({ copy, table, page }, use) => {
    const site = await hostSite(() => undefined);
    await use(async () => {
      site.deploy(filesIn(await copy.build()));
      const { record, moves } = WON.skippity;
      await page.goto(`${site.url}icon.svg`);
      const save = JSON.stringify({ format: 1, id: 'won', record: allButLast(record) });
      await page.evaluate((text) => localStorage.setItem('skip-table/save/skippity', text), save);
      await page.goto(site.url + address({}));
      await continueGame(table, 'skippity');
      await table.play(...moves.slice(-1));
      await expect(table.dialog).toHaveAccessibleName('You win!');
    });
    await page.close();
    site.close();
  },
});

function takeOut(copy, feature) {
  copy.remove(`src/features/${feature}`);
  for (const language of LANGUAGES) copy.remove(`src/locales/${language}/${feature}.json`);
  copy.edit('src/features/registry.ts', (text) => text.replace(`  '${feature}',\n`, ''));
}

test.use(STILL);

// Each feature is left out of another two of five copies. So for any two features, some copy has one without the other.
const PAIRS = ['01', '02', '03', '04', '12', '13', '14', '23', '24', '34'];
for (const number of '01234') {
  const absent = OPTIONAL.filter((_, i) => PAIRS[i].includes(number));
  test(`the app type-checks without ${absent.join(', ')}`, async ({ copy }) => {
    for (const feature of absent) takeOut(copy, feature);
    await expect(copy.typecheck()).resolves.toMatchObject({ stdout: '' });
  });
}

test('with no optional feature at all, the app builds and plays', async ({ copy, winInCopy, table }) => {
  for (const feature of OPTIONAL) takeOut(copy, feature);
  await winInCopy();
  await expect(table.dialog.getByRole('button')).toHaveText([/Next opponent/, 'Rematch', 'Home', 'More']);
  await table.unfold('More');
  await expect(table.dialog.getByRole('button')).toHaveText([/Next opponent/, 'Rematch', 'Home', 'More', 'Share']);
  await table.press(table.button('Home'));
  await expect(table.root.getByRole('navigation').getByRole('button')).toHaveText([/Together/]);
});

test('a game with no journey, coach, guide or puzzles plays, wins trophies and is replayed', async ({
  copy,
  winInCopy,
  table,
  page,
}) => {
  for (const feature of OPTIONAL) copy.remove(`src/features/${feature}/games/skippity`);
  await copy.typecheck();
  await winInCopy();
  await expect(table.dialog).toContainText('New trophy: First win');
  await table.unfold('More');
  await table.press(table.button('Analysis'));
  await table.press(table.button('Next move'));
  await expect(table.prompt).toContainText('Move 1 of');
  await page.goBack();
  await table.press(table.button('Home'));
  for (const [way, shown] of [
    ['Trophies', 'First win'],
    ['Journey', 'Skip-Bo journey'],
    ['Puzzles', 'Warm-up'],
    ['Settings', 'Learn Skip-Bo'],
  ]) {
    await table.press(table.button(way));
    const screen = way === 'Settings' ? table.dialog : page.getByRole('main');
    await expect(screen).toContainText(shown);
    await expect(screen).not.toContainText('Skippity');
    await page.goBack();
  }
});
