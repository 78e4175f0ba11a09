import { findRoom } from '@skiptable/online';
import { expectLegible } from '../drive/legibility.ts';
import { rushOut } from '../drive/play-out.ts';
import { Table } from '../drive/table.ts';
import { PHONE } from '../drive/test.ts';
import { watchWakeLock } from '../drive/wake-lock.ts';
import { at, expect, forgiveFailedConnections, noteCalls, roomOf, SITE_DIR, setHidden, test } from './rooms.js';

test.use(PHONE);

test('a quick match offers a bot after 15 s, goes on looking, and seats a stranger', async ({
  table,
  server,
  program,
}) => {
  const { page } = table;
  await page.addInitScript(() => {
    if (!localStorage['skip-table/online']) localStorage['skip-table/online'] = '{"format":1,"name":"Ada","rooms":{}}';
  });
  const isKeptOn = await watchWakeLock(page);
  const twin = new Table(await page.context().newPage());
  for (const tab of [twin, table]) {
    await tab.page.goto(at(server, {}));
    await tab.press(tab.button('Quick match', await tab.way('Together', 'skippity')));
    await expect(tab.dialog).toContainText('Looking for another person');
  }
  await expect.poll(isKeptOn).toBe(true);
  // A second tab is nobody else.
  await expect(table.root.getByRole('timer')).not.toHaveText(/0:0[0-2]/);
  await twin.page.goBack();
  await expect(twin.dialog).toHaveCount(0);
  await expect(twin.card('skippity')).toBeVisible();
  await page.evaluate('{ const { now } = Date; Date.now = () => now() + 15_000; }');
  await table.spot('bot').waitFor();
  await expectLegible(page, 'the search');
  await table.press(table.button('Play Wren, a bot'));
  await table.takeTurn();
  await expect(table.root.getByText('Still looking for a person')).toBeVisible();
  await expectLegible(page, 'a bot during the search');

  const stranger = await program(findRoom(server.url, { game: 'skippity' }));
  const { seat, info } = stranger.state;
  await expect(page).toHaveURL(new RegExp(info.id));
  await expect(table.root.locator(`.plate[data-seat="${seat}"]`)).toContainText(info.seats[seat].name);
  expect(JSON.stringify(stranger.state.info)).not.toContain('Ada');

  await table.press(table.button('Say…'));
  await table.press(table.root.getByRole('switch', { name: /Mute/ }));
  await table.press(table.button('Close', table.dialog));
  await stranger.emote('hello');
  await stranger.resign();
  await expect(table.dialog).toContainText('has resigned, so the match is yours');
  expect(await table.root.locator('.remark').count()).toBe(0);
  await expect(table.root.locator(`.plate[data-seat="${1 - seat}"]`)).toContainText('You');
  await expect(table.notices).toHaveCount(0);
  await expectLegible(page, 'a win by resignation');
  await table.press(table.button('Play on'));
  await rushOut(table);
  await expect(table.dialog.getByRole('heading')).toHaveText('You win!');
  await expect(table.dialog).toContainText(/resigned\. That decided the match.*has left/);
  await expectLegible(page, 'the end of a match that was conceded');
  await table.press(table.button('Find somebody else'));
  await expect(table.dialog).toContainText('Looking for another person');
  await table.press(table.button('Stop looking'));
  await expect(table.dialog).toHaveCount(0);
});

test('a search outlasts a reload and a lost server, says so meanwhile, calls a hidden tab, and has one connection', async ({
  table,
  server,
  store,
  program,
  errors,
}) => {
  const { page } = table;
  await page.addInitScript(noteCalls);
  // A seat elsewhere is followed all along.
  await page.goto(at(server, { game: 'skip-bo', room: 'new' }));
  await roomOf(table);
  await table.press(table.button('Home'));
  await table.press(table.button('Quick match', await table.way('Together', 'skippity')));
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  await page.reload();
  await expect(table.dialog).toContainText('Looking for another person');
  await expect(table.root.locator('[data-room]')).toContainText(['Not started yet']);
  expect(sockets).toHaveLength(1);

  await server.kill();
  await expect(table.dialog).toContainText('The server cannot be reached');
  await store.serve({ SITE_DIR, PORT: server.port });
  await expect(table.dialog).not.toContainText('cannot be reached');
  await setHidden(page, true);
  const stranger = await program(findRoom(server.url, { game: 'skippity' }));
  const { info, seat } = stranger.state;
  await expect(page).toHaveTitle('(1) A person has come · Skip Table');
  await expect.poll(() => page.evaluate('calls')).toContain(`A person has come: Skippity · ${info.seats[seat].name}`);
  await setHidden(page, false);
  await expect(page).not.toHaveTitle(/has come/);
  await expect(page).toHaveURL(new RegExp(info.id));
  await table.phase('input', 'waiting');
  await expect.poll(() => stranger.state.presence?.seats.length).toBe(2);
  await expect.poll(() => sockets.filter((socket) => !socket.isClosed()).length).toBe(1);
  forgiveFailedConnections(errors);
});
