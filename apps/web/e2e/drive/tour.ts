import { CATALOGUES, type Language } from '../../src/i18n/languages.ts';
import { CARDS } from './deals.ts';
import { allButLast, continueGame, GAMES, homeWith, WON } from './saves.ts';
import { address, type Table } from './table.ts';

/** Walks through every screen and dialog in one language, and calls `look` at each. */
export async function tour(table: Table, lang: Language, look: (screen: string) => Promise<void>) {
  const { page } = table;
  const words = await CATALOGUES[lang].load();
  const press = (name: string, within?: ReturnType<Table['card']>) => table.press(table.button(name, within));
  async function peek(screen: string, name: string, within?: ReturnType<Table['card']>) {
    await press(name, within);
    await look(screen);
    await page.keyboard.press('Escape');
  }

  const date = await page.evaluate(() => new Date().toLocaleDateString('sv'));
  const saves = GAMES.map((game) => [`save/${game}`, { format: 1, id: game, record: allButLast(WON[game].record) }]);
  const daily = { format: 1, date, streak: 12, won: true, scores: [5, 4] };
  await homeWith(page, { ...Object.fromEntries(saves), 'daily-result/skippity': daily, settings: '?' }, { lang });
  await table.notices.waitFor();
  await look('home with a notice');
  await table.press(table.notices.getByRole('button'));
  await peek('settings', words['settings.title']);
  await peek('setup', words['home.more'], table.card('skip-bo'));
  await table.press(table.card('skippity').getByRole('button', { name: words['daily.title'] }));
  await look('daily result');
  await page.keyboard.press('Escape');

  for (const game of GAMES) {
    await press(words['home.learn'], table.card(game));
    await table.takeTurn();
    await look(`${game} lesson`);
    await peek(`${game} rules`, words['rules.title']);
    await press(words['menu.open']);
    await press(words['menu.home']);

    await continueGame(table, game);
    await table.press(table.spot('hint'));
    await table.root.locator('.arrows').waitFor();
    await look(`${game} hint`);
    if (game === 'skippity') await peek('menu', words['menu.open']);
    await table.play(...WON[game].moves.slice(-1));
    await table.phase('over');
    await look(`${game} score`);
    if (game === 'skippity') await peek('share', words['share.title']);
    await press(words['replay.title']);
    await table.root.getByRole('slider').fill('20');
    await look(`${game} replay`);
    await page.keyboard.press('Escape');
    await press(words['review.title']);
    await table.button(words['review.expert']).waitFor();
    await look(`${game} review`);
    await page.keyboard.press('Escape');
    await press(words['menu.home']);
  }
  await peek('statistics', words['stats.title']);

  await page.goto(address({ ...CARDS, lang, target: 250 }));
  await table.notices.getByRole('button').click();
  await table.phase('handover');
  await look('handover');
  await table.takeTurn();
  await table.move('hW>b1');
  await look('number of a wild');
  await page.keyboard.press('Escape');
  await table.press(table.spot('p1-s'));
  await look('piles');
}
