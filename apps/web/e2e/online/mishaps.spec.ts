import { joinRoom, openRoom } from '@skiptable/online';
import { expectLegible } from '../drive/legibility.ts';
import { rushOut } from '../drive/play-out.ts';
import { boxOf } from '../drive/table.ts';
import { PHONE } from '../drive/test.ts';
import {
  at,
  expect,
  forgiveFailedConnections,
  lineOf,
  moveOnce,
  play,
  roomOf,
  SITE_DIR,
  setClock,
  test,
} from './rooms.js';

test.use(PHONE);

const SHORT = { game: 'skip-bo', options: { stocks: [5, 5], rules: 'open' } };

test('Back leaves the clock running, and a move on a silent line is said to be on its way', async ({
  table,
  server,
  program,
}) => {
  const line = await lineOf(table.page);
  await table.page.goto(at(server, {}));
  await table.press(table.button('Online', await table.way('Together', 'skippity')));
  const guest = await program(joinRoom(server.url, await roomOf(table)));
  await table.press(table.spot('start'));
  await table.takeTurn();
  await setClock(table, '1:00');
  await table.page.goBack();
  await expect.poll(() => guest.state.presence.seats).toEqual([1]);
  expect(guest.state).toMatchObject({
    info: { seats: [{ away: false }, {}] },
    update: { number: 0 },
    deadline: expect.any(Number),
  });

  await table.press(table.root.getByRole('button', { name: /Your turn/ }));
  await table.takeTurn();
  line.stalled = true;
  await table.press(table.offers('pick').first());
  await table.press(table.offers('put').first());
  await expect(table.root.locator('.banner')).toHaveText('Your move is on its way…');
  line.release();
  await expect.poll(() => guest.state.update.number).toBe(1);
  await expect(table.root.locator('.banner')).toHaveText('');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a page that is reloaded while the server is down keeps trying', async ({ table, server, store, errors }) => {
    await table.page.goto(at(server, { game: 'skippity', seats: 'human,easy', room: 'new' }));
    await table.press(table.spot('start'));
    await table.page.waitForFunction('navigator.serviceWorker.controller');
    await server.kill();
    await table.page.reload();
    await expect(table.notices).toContainText(['Trying again']);
    await store.serve({ SITE_DIR, PORT: server.port });
    await table.takeTurn();
    await expect(table.notices).toHaveCount(0);
    await moveOnce(table, table.offers('pick'));
    forgiveFailedConnections(errors);
  });
});

test('a long name’s vote covers nothing at 320 px, and the room keeps the score', async ({
  table,
  server,
  program,
}) => {
  const name = 'W'.repeat(20);
  const host = await program(openRoom(server.url, { ...SHORT, seats: ['human', 'human'], turnSeconds: 60 }, { name }));
  await table.page.goto(at(server, { room: host.state.info.id }));
  await table.root.getByLabel('Your name').waitFor();
  await host.start();
  await Promise.all([play(host, true), rushOut(table)]);
  await host.next();
  await table.page.setViewportSize({ width: 320, height: 568 });
  const [winner, ready] = [table.dialog.getByRole('heading'), table.dialog.getByText(/Ready to play on/)];
  const [above, below] = [await boxOf(winner), await boxOf(ready)];
  expect(below.y).toBeGreaterThan(above.y + above.height);
  await expect(table.dialog.getByText(/^\d+ s$/)).toBeInViewport({ ratio: 1 });
  await expectLegible(table.page, 'a vote for a rematch');

  await table.press(table.spot('rematch'));
  await table.phase('input');
  await expect.poll(() => host.state.info.match).toBe(2);
  await Promise.all([play(host, true), rushOut(table)]);
  const wins = host.state.info.seats.map((seat) => seat.wins ?? 0);
  await expect(table.dialog).toContainText(`Matches won${name} ${wins[0]}You ${wins[1]}`);
  await expectLegible(table.page, 'the running score');
});

test('a spectator is nobody’s “You”, finishes the analysis during a rematch, and takes a seat that is given up', async ({
  table,
  server,
  program,
}) => {
  const host = await program(
    openRoom(server.url, { game: 'skippity', seats: ['human', 'easy'], options: { size: 8 } }),
  );
  await host.start();
  await table.page.goto(at(server, { room: host.state.info.id }));
  await play(host, true);
  await table.phase('over');
  await expect(table.dialog).toContainText('You are watching');
  await expect(table.spot('rematch')).toHaveCount(0);
  await table.press(table.button('Analysis'));
  await expect(table.root.getByRole('combobox').getByRole('option')).toHaveText(['Player 1', 'Frog']);
  await expect(table.root.locator('.summary')).toBeVisible();
  await expect(table.root.getByRole('main')).not.toContainText(/\byour?\b/i);

  await host.next();
  await expect(table.root.locator('.banner')).toContainText('The rematch has begun');
  await expect(table.root.getByRole('combobox')).toBeVisible();
  await expectLegible(table.page, 'the analysis under a rematch');
  await table.press(table.button('To the table'));
  await table.press(table.button('Menu'));
  await table.press(table.button('All matches'));
  await expectLegible(table.page, 'a room’s matches');
  await table.press(table.root.getByRole('button', { name: /^Match 1/ }));
  await table.root.getByRole('heading', { name: 'Chance of winning' }).waitFor();
  await table.page.goBack();

  await host.resign();
  await table.press(table.spot('sit'));
  await table.takeTurn();
  await moveOnce(table, table.offers('pick'));
  await expect(table.root.locator('.plate[data-seat="0"]')).toContainText('You');
});

test('an invitation that is refused stays in the address, and a reload tries it again', async ({
  table,
  server,
  program,
}) => {
  const host = await program(openRoom(server.url, { ...SHORT, seats: ['human', 'human'] }));
  let isOutdated = true;
  await table.page.routeWebSocket(/socket\.io/, (client) => {
    const line = client.connectToServer();
    client.onMessage((message) =>
      line.send(isOutdated ? String(message).replace('"version":1', '"version":0') : message),
    );
  });
  await table.page.goto(at(server, { room: host.state.info.id }));
  await expect(table.notices).toHaveText([/out of date/]);
  await table.phase('home');
  isOutdated = false;
  await table.page.reload();
  await table.root.getByLabel('Your name').waitFor();
});
