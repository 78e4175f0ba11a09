import { NEW_IN_SCRIPTS } from '../build/browsers/too-new.ts';
import { expect, test } from './drive/test.ts';
import { BOARD, listenToTables, SCRIPT, tag } from './embedding/host.ts';
import { openHost, tableIn } from './embedding/origins.ts';

/** Runs in the page. */
function takeAway(paths) {
  for (const path of paths) {
    const [owner, name] = path.split('.');
    if (name) for (const holder of [window[owner], window[owner]?.prototype]) delete holder?.[name];
    else delete window[owner];
  }
}

// Playwright's own script in the page needs these.
const KEPT = /^(Iterator|Symbol)\b/;

test.beforeEach(listenToTables);

test('an embed plays, and opens the link that it shares, with nothing that the oldest browsers lack', async ({
  page,
}) => {
  await page.addInitScript(
    takeAway,
    NEW_IN_SCRIPTS.filter((path) => !KEPT.test(path)),
  );
  await openHost(page, `${SCRIPT}<div style="width:800px">${tag(BOARD)}</div>`);
  expect(await page.evaluate('[URL.canParse, window.CompressionStream, document.adoptedStyleSheets].join("")')).toBe(
    '',
  );
  const table = await tableIn(page);
  await table.takeTurn();
  expect(await page.locator('iframe').boundingBox()).toMatchObject({ width: 800, height: 500 });
  await table.play('e8-e6');
  await table.press(table.button('Menu'));
  await table.press(table.button('Share'));
  const link = table.root.getByRole('textbox');
  await expect(link).toHaveValue(/#g=/);
  await page.goto(await link.inputValue());
  await expect(page.locator('[data-piece]')).toHaveCount(95);
});
