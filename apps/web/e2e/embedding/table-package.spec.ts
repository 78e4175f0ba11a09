import { readFileSync } from 'node:fs';
import { codeFor } from '../../demo/theme-code.js';
import { expectBoardDrawn } from '../drive/canvas.ts';
import { dragByMouse } from '../drive/gestures.ts';
import { Table } from '../drive/table.ts';
import { expect, test } from '../drive/test.ts';
import { bundleReact } from './bundle-react.ts';
import { GAME, openHost, serveGame } from './origins.ts';

// A page with no bundler and no stylesheet, which takes each package as it is published, and all of Phaser.
const ENTRIES = ['engine', 'bots', 'table'].flatMap((name) => [name, `${name}/skippity`, `${name}/skip-bo`]);
const imports = Object.fromEntries([
  ...[...ENTRIES, 'machines'].map((entry) => [
    `@skiptable/${entry}`,
    `${GAME}@skiptable/${entry.replace(/^\w+/, '$&/dist')}/index.js`,
  ]),
  ['phaser', `${GAME}phaser/dist/phaser.esm.min.js`],
  ['xstate', `${GAME}xstate/dist/xstate.esm.js`],
]);
const IMPORT_MAP = `<script type="importmap">${JSON.stringify({ imports })}</script>`;

const README = readFileSync('../../packages/table/README.md', 'utf8');
const [DARK_INK, LIGHT_INK] = ['rgb(20, 36, 58)', 'rgb(255, 248, 234)'];

test.beforeEach(({ context }) =>
  serveGame(context, (path) => readFileSync(`node_modules/${path}`), { 'access-control-allow-origin': '*' }),
);

test('the README’s example plays a whole game against a bot', async ({ page }) => {
  const [, example] = /```ts\r?\n(\/\/ In a page.*?)```/s.exec(README);
  await openHost(page, `${IMPORT_MAP}<body><script type="module">${example}</script>`);
  const table = new Table(page);
  await expect(table.prompt).toHaveText('Setting the table…');
  await page.locator('.spots').click();
  await table.move('s>d1');
  await expect(table.prompt).toHaveText('Only a card from the hand can be discarded');

  await page.evaluate(async () => {
    const clickFirst = (...selectors) =>
      selectors
        .map((selector) => document.querySelector(selector))
        .find(Boolean)
        ?.click();
    while (!document.querySelector('.prompt').textContent.startsWith('Winner')) {
      clickFirst('.spots');
      if (!document.querySelector('[aria-pressed=true]')) {
        clickFirst('[data-spot=s][data-offer]', '[data-offer=pick]', '[data-spot=hand][data-card]', '[data-spot=end]');
      }
      clickFirst('[data-offer=put][data-spot^=b]', '[data-offer=put]');
      clickFirst('[data-spot=n1]', '[role=dialog] button');
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await expect(table.prompt).toHaveText(/^Winner: (You|Wren)/);
  await expect(page.getByRole('log')).toContainText(/(You|Wren): \w+ from the stock/);
});

test('the README’s React example survives StrictMode, takes a move and a new theme, and unmounts', async ({
  page,
}, info) => {
  const [, example] = /```tsx\r?\n(.*?)```/s.exec(README);
  const program = `${example}
    import { StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    window.root = createRoot(document.querySelector('main'));
    window.draw = (theme) => root.render(<StrictMode><SkippityTable theme={theme} /></StrictMode>);
    window.mounts = 0;
    new MutationObserver((changes) => {
      mounts += changes.filter(({ addedNodes }) => addedNodes[0]?.matches?.('.skip-table-surface')).length;
    }).observe(document.body, { childList: true, subtree: true });
    draw();`;
  await openHost(page, `${IMPORT_MAP}<main></main>`);
  await page.addScriptTag({ type: 'module', content: await bundleReact(program, info.outputDir) });
  const table = new Table(page);
  await expect.poll(() => page.evaluate('window.mounts')).toBe(2);
  await expect(table.canvas).toHaveCount(1);
  await expect(table.prompt).toHaveText('Pick a skipper to hop');
  await expectBoardDrawn(table);
  await expect(table.prompt).toHaveCSS('color', DARK_INK);
  await table.move('e8-e6');
  await expect(table.spot('e6')).toHaveAttribute('data-piece', 'R');

  await page.evaluate(`draw({ felt: 'navy', skippers: { R: 'hotpink' } })`);
  await expect(table.prompt).toHaveCSS('color', LIGHT_INK);
  await expect(table.spot('e6')).toHaveAccessibleName(/^e6, heart/);
  await page.evaluate('root.unmount()');
  expect(await page.evaluate('[mounts, document.adoptedStyleSheets.length]')).toEqual([2, 0]);
});

test('the demo’s code plays, and its text suits a felt in any form, or the page behind a clear one', async ({
  page,
}) => {
  const style = '<style>:root { --paper: ivory } body { background: #fbf3e0 } .dark { background: #111 }</style>';
  const code = `${codeFor('skip-bo', { felt: 'transparent' })}; window.table = table;`;
  await openHost(page, `${IMPORT_MAP}${style}<body><script type="module">${code}</script>`);
  const table = new Table(page);
  await expect(table.prompt).toHaveCSS('color', DARK_INK);
  await page.evaluate(`document.body.className = 'dark', table.set({ pace: 0 })`);
  await expect(table.prompt).toHaveCSS('color', LIGHT_INK);

  const inksFor = (themes) =>
    page.evaluate(
      (all) =>
        all.map((theme) => {
          window.table.set({ theme });
          return ['.prompt', '.plate b'].map((selector) => getComputedStyle(document.querySelector(selector)).color);
        }),
      themes,
    );
  const felts = [
    '#FFE',
    'linen',
    'hsl(40 80% 92%)',
    'oklch(95% 0.03 90)',
    'var(--paper)',
    '#fffe',
    'linear-gradient(white, wheat)',
  ];
  expect(await inksFor(felts.map((felt) => ({ felt })))).toEqual(felts.map(() => [DARK_INK, DARK_INK]));
  expect(
    await inksFor([
      { felt: 'ivory', ink: 'maroon' },
      { felt: 'ivory', panel: 'navy' },
    ]),
  ).toEqual([
    ['rgb(128, 0, 0)', 'rgb(128, 0, 0)'],
    [DARK_INK, LIGHT_INK],
  ]);
  expect((await inksFor([{ felt: 'ivory' }, { felt: 'inherit' }]))[1]).toEqual([LIGHT_INK, LIGHT_INK]);
  await expect(inksFor([{ felt: 'ivory' }, { ink: 'inherit' }])).rejects.toThrow('currentcolor');
  await expect(inksFor([{ cards: { low: 'bleu' } }])).rejects.toThrow('theme.cards.low must be a CSS colour');
  await expect(table.prompt).toHaveCSS('color', DARK_INK);

  await page.locator('.spots').click();
  await table.move(`h${(await table.hand())[0]}>d1`);
  await expect(page.getByRole('log')).toContainText('Player 1');
  await expect(table.spot('p0-d1')).toHaveAttribute('data-card');
});

test('several tables keep to themselves on a page with styles of its own, and leave nothing behind', async ({
  page,
  context,
}) => {
  const style =
    '<style>button, p, .panel, .prompt span { margin: 30px; padding: 20px; background: red; position: static }</style>';
  await openHost(
    page,
    `${IMPORT_MAP}${style}<input autofocus><div id="a" style="width: 640px"></div><div id="b" style="width: 640px"></div><div id="c" style="width: 400px"></div>`,
  );
  const session = await context.newCDPSession(page);
  async function traces() {
    const listeners = [];
    for (const expression of ['window', 'document', 'screen.orientation']) {
      const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
      listeners.push(
        ...(await session.send('DOMDebugger.getEventListeners', { objectId })).listeners.map(({ type }) => type),
      );
    }
    return [listeners, await page.evaluate(() => [document.body.innerHTML, document.adoptedStyleSheets.length])];
  }
  // Playwright adds listeners of its own when it first looks at an element.
  await page.locator('input').evaluate(() => {});
  const before = await traces();

  await page.evaluate(async () => {
    const [{ mountTable }, { skippityDrawing: drawing }, { skippity }] = await Promise.all(
      ['@skiptable/table', '@skiptable/table/skippity', '@skiptable/engine/skippity'].map((name) => import(name)),
    );
    const { state } = skippity.setup({}, '1');
    const showing = {
      view: skippity.view(state, 0),
      seat: 0,
      legal: skippity.legalMoves(state).map(skippity.formatMove),
    };
    const settings = {
      a: {},
      b: { words: { 'skippity.pick': 'Wähle' }, language: 'de', theme: { felt: 'rgb(0, 80, 0)' } },
      c: {},
    };
    Object.assign(window, { moves: [], tables: {}, hop: skippity.play(state, skippity.parseMove('e8-e6')), skippity });
    for (const [id, own] of Object.entries(settings)) {
      tables[id] = await mountTable(document.getElementById(id), {
        drawing,
        onMove(move) {
          moves.push(`${id} ${move}`);
          tables[id].warn('Not that one');
        },
        ...own,
      });
      await tables[id].show(id === 'c' ? { view: showing.view } : showing);
    }
  });
  const spot = (id, name) => page.locator(`#${id} [data-spot=${name}]`);
  await expect(page.locator('input')).toBeFocused();
  await expect(page.getByRole('status')).toHaveText(['Pick a skipper to hop', 'Wähle', '']);
  await expect(page.locator('#b > div')).toHaveCSS('background-color', 'rgb(0, 80, 0)');

  await dragByMouse(page, spot('a', 'e8'), spot('a', 'e6'));
  for (const id of ['b', 'c']) for (const name of ['d7', 'e6', 'h5', 'f5']) await spot(id, name).click();
  expect(await page.evaluate('moves')).toEqual(['a e8-e6', 'b h5-f5']);
  await expect(page.getByRole('status')).toHaveText(['Not that one', 'Not that one', '']);

  await page.evaluate(async () => {
    const shown = tables.a.show({ view: skippity.view(hop.state, 0), seat: 0, events: hop.events });
    for (const id of ['a', 'b', 'a']) tables[id].destroy();
    await shown;
  });
  await expectBoardDrawn(new Table(page));
  const framesAsked = await page.evaluate(async () => {
    tables.c.destroy();
    let asked = 0;
    const ask = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = () => asked++;
    for (let frames = 0; frames < 4; frames++) await new Promise(ask);
    return asked;
  });
  expect([framesAsked, await traces()]).toEqual([0, before]);
});
