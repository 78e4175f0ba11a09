import { rushOut } from '../drive/play-out.ts';
import { expect, test } from '../drive/test.ts';
import { BOARD, heard, listenToTables, SCRIPT, tag, types } from './host.ts';
import { builtSite, GAME, HOST, openHost, SHORT_GAME, serveGame, tableIn } from './origins.ts';

const command = (fields) => ({ protocol: 'skip-table', version: 1, ...fields });

test.beforeEach(listenToTables);

test('one tag plays a game across origins, and tells no secret until it is over', async ({ page }) => {
  await openHost(page, `${SCRIPT}<div style="width:700px;height:420px">${tag(SHORT_GAME)}</div>`);
  const table = await tableIn(page);
  expect(await page.locator('iframe').boundingBox()).toMatchObject({ width: 700, height: 420 });
  await rushOut(table);
  await expect.poll(async () => (await types(page)).at(-1)).toBe('gameover');
  const events = await heard(page);
  expect(events.slice(0, 3)).toMatchObject([
    { type: 'ready' },
    { type: 'gamestart', game: 'skip-bo', seats: [{ kind: 'human' }, { kind: 'easy' }], target: null },
    { type: 'turn', seat: 0, round: 1 },
  ]);
  const { winners, scores, record } = events.at(-1);
  await expect(table.root).toHaveAttribute('data-winners', winners.join());
  await expect(table.root).toHaveAttribute('data-scores', scores.join());
  expect(record.rounds[0].seed).toBe(SHORT_GAME.seed);
  const fields = (await heard(page, 'messages')).slice(0, -1).flatMap(Object.keys);
  expect(new Set(fields)).toEqual(
    new Set(['protocol', 'version', 'type', 'game', 'seats', 'target', 'seat', 'round', 'move', 'number']),
  );
  expect(events.flatMap(({ move }) => move ?? [])).toEqual(record.rounds[0].moves);
});

test('methods that are called early wait for the frame', async ({ page }) => {
  const script = `import '${GAME}embed.mjs';
    const table = document.body.appendChild(document.createElement('skip-table'));
    table.setAttribute('speed', 'instant');
    table.start({ game: 'skippity', seats: new Proxy([{ kind: 'human', name: '<i>Ada' }, 'easy', 'easy'], {}) });
    table.mute();
    table.pause();`;
  await serveGame(page.context(), builtSite, { 'access-control-allow-origin': '*' });
  await openHost(page, `<script type="module">${script}</script>`);
  const table = await tableIn(page);
  await table.phase('paused');
  await page.evaluate('document.querySelector("skip-table").resume()');
  await table.phase('input');
  await expect(table.root.locator('.plate')).toHaveCount(3);
  await expect(table.root.locator('.plate').first()).toContainText('<i>Ada');
});

test('a bad attribute or option comes back as an error that names it', async ({ page }) => {
  await openHost(page, SCRIPT + tag({ game: 'skippity', seats: 'human' }));
  await (await tableIn(page)).phase('home');
  await page.evaluate('document.querySelector("skip-table").start({ game: "skip-bo", stock: 99 })');
  await expect
    .poll(() => heard(page))
    .toMatchObject([{ type: 'ready' }, { type: 'error', parameter: 'seats' }, { type: 'error', parameter: 'stock' }]);
  await page.evaluate('document.querySelector("skip-table").setAttribute("src", "mailto:nobody")');
  await expect.poll(async () => (await heard(page)).at(-1)).toMatchObject({ type: 'error', parameter: 'src' });
});

test('two on one page keep to themselves, over a reload too, and one may start in a box of size zero', async ({
  page,
}) => {
  const boxes = `<div style="width:600px">${tag({ id: 'a', ...BOARD })}</div>
    <div id="box" style="width:0;height:0">${tag({ id: 'b', ...BOARD, lang: 'es' })}</div>`;
  await openHost(page, SCRIPT + boxes);
  const [a, b] = [await tableIn(page, '#a iframe'), await tableIn(page, '#b iframe')];
  await Promise.all([a.phase('input'), b.phase('input')]);
  await page.locator('#box').evaluate((box) => box.setAttribute('style', 'width:640px;height:340px'));
  await expect(b.canvas).toHaveAttribute('width', '640');
  await expect(b.root).toHaveAttribute('lang', 'es');
  await b.play('e8-e6');
  await a.expectTurn(0);
  await expect.poll(async () => (await heard(page)).filter(({ seat }) => seat === 1)).toMatchObject([{ id: 'b' }]);
  await a.play('e3-e5');
  const before = [await a.contents(), await b.contents()];
  await page.reload();
  await page.locator('#box').evaluate((box) => box.removeAttribute('style'));
  const again = [await tableIn(page, '#a iframe'), await tableIn(page, '#b iframe')];
  for (const [i, table] of again.entries()) await expect.poll(() => table.contents()).toEqual(before[i]);
});

test('two pages with the same tag and no id have a game each', async ({ page }) => {
  const visit = async (path) => {
    await openHost(page, SCRIPT + tag(BOARD), {}, path);
    const table = await tableIn(page);
    await table.takeTurn();
    return table;
  };
  await (await visit('/one')).play('e8-e6');
  await expect((await visit('/two')).root.locator('[data-piece]')).toHaveCount(96);
  await expect((await visit('/one')).root.locator('[data-piece]')).toHaveCount(95);
});

test('settings change in the running game, even in a sandbox and before it is ready', async ({ page, context }) => {
  await serveGame(context, builtSite, { 'access-control-allow-origin': '*' });
  const early = `<script>const host = document.querySelector('skip-table');
    setTimeout(() => host.setAttribute('lang', 'de'))</script>`;
  await openHost(page, SCRIPT + tag({ ...BOARD, sandbox: 'allow-scripts', theme: 'dark', print: 'large' }) + early);
  const table = await tableIn(page);
  await table.takeTurn();
  await expect(table.root).toHaveAttribute('lang', 'de');
  await expect(table.root).toHaveClass(/large-print/);
  await table.play('e8-e6');
  await page.evaluate(
    `host.setAttribute('theme', 'wood'), host.removeAttribute('lang'), host.removeAttribute('print')`,
  );
  await expect(table.root.locator('.skip-table-surface')).toHaveCSS('background-color', 'rgb(116, 69, 31)');
  await expect(table.root).toHaveAttribute('lang', 'en');
  await expect(table.root).not.toHaveClass(/large-print/);
  await page.evaluate(`host.setAttribute('speed', 'warp')`);
  await expect
    .poll(async () => (await heard(page)).filter(({ type }) => /ready|gamestart|error/.test(type)))
    .toMatchObject([{ type: 'ready' }, { parameter: 'theme' }, { type: 'gamestart' }, { parameter: 'speed' }]);
  await expect(table.root.locator('[data-piece]')).toHaveCount(95);
});

test('that it cannot save is said once, and covers no screen and no dialog', async ({ page, context }) => {
  await serveGame(context, builtSite, { 'access-control-allow-origin': '*' });
  await openHost(page, `${SCRIPT}<div style="width:300px">${tag({ puzzle: 'h-014', sandbox: 'allow-scripts' })}</div>`);
  const table = await tableIn(page);
  await table.takeTurn();
  await page.evaluate('document.querySelector("skip-table").pause()');
  const { y, height } = await table.notices.boundingBox();
  for (const part of ['main', '.backdrop']) {
    expect((await table.root.locator(part).boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  }
  await page.reload();
  const again = await tableIn(page);
  await again.takeTurn();
  await expect(again.notices).toHaveCount(0);
});

test('a table that is rendered again goes on with its game', async ({ page }) => {
  await openHost(page, `${SCRIPT}<main>${tag(BOARD)}</main>`);
  const table = await tableIn(page);
  await table.takeTurn();
  await table.play('e8-e6');
  await page.locator('main').evaluate((box, html) => Object.assign(box, { innerHTML: html }), tag(BOARD));
  await expect((await tableIn(page)).root.locator('[data-piece]')).toHaveCount(95);
});

test('in sandbox="allow-scripts" it plays with bots, given the CORS header, and says that it cannot save', async ({
  page,
  context,
}) => {
  await serveGame(context, builtSite, { 'access-control-allow-origin': '*' });
  await openHost(page, SCRIPT + tag({ ...BOARD, seats: 'human,medium', sandbox: 'allow-scripts' }));
  const table = await tableIn(page);
  await table.takeTurn();
  await expect(table.notices).toHaveCount(1);
  await table.play('e8-e6');
  await page.evaluate('document.querySelector("skip-table").pause()');
  await table.phase('paused');
  expect((await types(page)).filter((type) => type !== 'move')).toEqual(['ready', 'gamestart', 'turn', 'turn', 'turn']);
  await table.press(table.button('Share'));
  await expect(table.button('Copy link')).toBeVisible();
  await expect(table.button('Save as a file')).toHaveCount(0);
});

test('it runs under a strict Content-Security-Policy on both sides', async ({ page, context }) => {
  const policy = (text) => ({ 'content-security-policy': `default-src 'none'; ${text}` });
  await serveGame(
    context,
    builtSite,
    policy("script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; manifest-src 'self'"),
  );
  await openHost(
    page,
    SCRIPT + tag({ ...BOARD, seats: 'human,fox', theme: 'wood' }),
    policy(`script-src ${GAME}; frame-src ${GAME}`),
  );
  const table = await tableIn(page);
  await table.takeTurn();
  await table.canvas.waitFor();
  await table.play('e8-e6');
  await expect(table.root.locator('[data-piece]')).not.toHaveCount(95);
  await expect(table.root.locator('.face img[src*=fox]')).toBeVisible();
  await expect(table.root.locator('.skip-table-surface')).toHaveCSS('background-color', 'rgb(116, 69, 31)');
  for (const name of ['Menu', 'Home', 'Journey']) await table.press(table.button(name));
  await expect(table.root.locator('main.journey')).toHaveCSS('position', 'absolute');
});

test('it takes the keyboard after a click and not before, and never scrolls the host', async ({ page }) => {
  await openHost(
    page,
    `${SCRIPT}<input autofocus><div style="height:500px">${tag(BOARD)}</div><div style="height:3000px"></div>`,
  );
  const table = await tableIn(page);
  await table.takeTurn();
  await expect(page.locator('input')).toBeFocused();
  await page.mouse.click(60, 250);
  for (const key of ['ArrowDown', 'PageDown', 'End', 'ArrowDown']) await page.keyboard.press(key);
  await page.mouse.wheel(0, 400);
  await expect(table.root.locator('[data-spot]:focus')).toHaveCount(1);
  await page.keyboard.press('p');
  await table.phase('paused');
  await page.keyboard.press('PageDown');
  await page.keyboard.press('Escape');
  await table.phase('input');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('sound comes at mute(false), after presses that were all made in silence', async ({ page }) => {
  await page.addInitScript(
    'window.OscillatorNode = class extends OscillatorNode { started = (window.sounded = true) }',
  );
  await openHost(page, SCRIPT + tag({ ...BOARD, speed: 'fast' }));
  await page.evaluate('document.querySelector("skip-table").mute()');
  const table = await tableIn(page);
  await table.takeTurn();
  await table.play('e8-e6');
  const sounded = () => table.root.evaluate(() => window.sounded);
  expect(await sounded()).toBeUndefined();
  await page.evaluate('document.querySelector("skip-table").mute(false)');
  await page.evaluate('document.querySelector("skip-table").start({ seats: "easy,easy" })');
  await expect.poll(sounded).toBe(true);
});

test.describe('a bare iframe', () => {
  const post = (page, data) => page.evaluate((message) => frames[0].postMessage(message, '*'), data);

  test('speaks the protocol, and is told of a malformed command', async ({ page }) => {
    await openHost(page, `<iframe src="${GAME}?speed=instant" width="800" height="500"></iframe>`);
    await expect.poll(() => types(page, 'messages')).toEqual(['ready']);
    await post(page, { type: 'start', note: 'for some other script' });
    await post(page, command({ type: 'mute', muted: 'very' }));
    await post(page, command({ type: 'start', options: { game: 'skippity' } }));
    await expect.poll(() => types(page, 'messages')).toEqual(['ready', 'error', 'gamestart', 'turn']);
    await post(page, command({ type: 'settings', settings: { lang: 'fr' } }));
    await expect((await tableIn(page)).root).toHaveAttribute('lang', 'fr');
  });

  test('ignores a window that is not its parent, as the element ignores one that is not its frame', async ({
    page,
  }) => {
    await openHost(page, `${SCRIPT}${tag(BOARD)}<iframe id="other" srcdoc="other"></iframe>`);
    const table = await tableIn(page, 'skip-table iframe');
    await table.takeTurn();
    await (await tableIn(page, '#other')).root.evaluate(
      (_, [pause, turn]) => {
        parent.document
          .querySelector('skip-table')
          .shadowRoot.querySelector('iframe')
          .contentWindow.postMessage(pause, '*');
        parent.postMessage(turn, '*');
      },
      [command({ type: 'pause' }), command({ type: 'turn', seat: 9, round: 1 })],
    );
    await table.play('e8-e6');
    await expect.poll(async () => (await heard(page)).flatMap(({ seat }) => seat ?? [])).toEqual([0, 0, 1]);
  });

  test('neither obeys nor tells a host of another origin than its address names', async ({ page }) => {
    await openHost(
      page,
      `<iframe src="${GAME}?${new URLSearchParams({ ...BOARD, origin: `${HOST}:444` })}" width="800" height="500"></iframe>`,
    );
    const table = await tableIn(page);
    await table.takeTurn();
    await post(page, command({ type: 'pause' }));
    await table.play('e8-e6');
    expect(await heard(page, 'messages')).toEqual([]);
  });
});

test('the demo page shows its snippet, works its controls, lists the events, tries a theme, and shows a diagram', async ({
  page,
  context,
}) => {
  await page.goto(`${GAME}demo/`);
  await expect(page.locator('#events')).toContainText('gamestart');
  await expect(page.locator('#diagram [data-piece]')).toHaveCount(95);
  await expect(page.locator('#diagram .arrows')).toBeVisible();
  await page.getByLabel('game').selectOption('skip-bo');
  await expect(page.locator('#snippet')).toContainText(
    `<script src="${GAME}embed.js"></script>\n<skip-table game="skip-bo"`,
  );
  await expect(page.locator('#events')).toContainText('"game":"skip-bo"');
  await page.getByRole('button', { name: 'pause()' }).click();
  await (await tableIn(page)).phase('paused');
  await page.getByRole('radio', { name: 'Skippity' }).check();
  const ink = page.getByRole('textbox', { name: 'ink', exact: true });
  for (const colour of ['maroon', 'marone']) {
    await ink.fill(colour);
    await ink.press('Enter');
  }
  await expect(page.locator('#look')).toContainText('theme.ink must be a CSS colour, not "marone"');
  await expect(page.locator('#sample .prompt')).toHaveText(['Pick a skipper to hop']);
  await expect(page.locator('#sample .prompt')).toHaveCSS('color', 'rgb(128, 0, 0)');
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.getByRole('button', { name: 'Copy the code' }).click();
  await expect.poll(() => page.evaluate('navigator.clipboard.readText()')).toMatch(/ink: "maroon".*skippityDrawing/s);
  await page.goto(`${GAME}icon.svg`);
  await page.goBack();
  await expect(ink).toHaveValue('maroon');
  await expect(page.getByLabel('game')).toHaveValue('skip-bo');
  await expect(page.locator('skip-table')).toHaveAttribute('game', 'skip-bo');
});
