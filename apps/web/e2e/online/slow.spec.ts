import { joinRoom, openRoom } from '@skiptable/online';
import { expectLegible } from '../drive/legibility.ts';
import { PHONE } from '../drive/test.ts';
import { watchWakeLock } from '../drive/wake-lock.ts';
import { at, expect, moveOnce, noteCalls, play, roomOf, SITE_DIR, tablesAt, test } from './rooms.js';

test.use(PHONE);

test('a slow game waits at home, calls its player, and shows what happened since', async ({
  table,
  server,
  program,
}) => {
  const { page } = table;
  await page.addInitScript(noteCalls);
  await page.goto(at(server, { game: 'skip-bo', room: 'new' }));
  await roomOf(table);
  await table.press(table.button('Home'));
  const isKeptOn = await watchWakeLock(page);
  await page.goto(at(server, { game: 'skippity', seats: 'human,human,easy', room: 'new' }));
  const friend = await program(joinRoom(server.url, await roomOf(table), { name: 'Ben' }));
  await table.unfold();
  await table.press(table.root.getByRole('radio', { name: '3 days' }));
  await table.press(table.root.getByRole('switch', { name: 'Notify me of my turn' }));
  await table.press(table.spot('start'));
  await table.takeTurn();
  expect(await isKeptOn()).toBe(false);
  await expect(page).toHaveTitle('(1) Your turn · Skip Table');
  await expect(table.root.getByRole('timer')).toHaveText('3 days');
  await moveOnce(table, table.offers('pick'));
  await table.phase('waiting');
  await table.press(table.button('Menu'));
  await expectLegible(page, 'a room’s menu');
  await table.press(table.button('Home'));
  await expect(tablesAt(table)).toContainText(['Their turn', 'Not started yet']);
  await expect(page).toHaveTitle('Skip Table');

  await page.evaluate('calls.length = 0');
  await play(friend);
  await expect(tablesAt(table)).toContainText([/Your turn.*Ben and Frog · 3 days/, 'Not started yet']);
  await expect(page).toHaveTitle('(1) Your turn · Skip Table');
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /turn-icon/);
  await expect
    .poll(() => page.evaluate('[...new Set(calls)].sort()'))
    .toEqual(['Your turn: Skippity · Ben and Frog', 'badge 1', 'sound']);
  expect(friend.state.info.seats[0].away).toBe(false);
  await expectLegible(page, 'home with online tables');

  await table.press(tablesAt(table).first().getByRole('button'));
  await table.takeTurn();
  await table.press(table.button('Since you were here'));
  await expect(table.dialog).toContainText(/Ben: \w+ to \w+.*Frog: \w+ to \w+/);
  await expectLegible(page, 'since you were here');
});

test('a seat moves to another device by its private link, and is given up there', async ({
  table,
  server,
  phone,
  program,
}) => {
  const friend = await program(openRoom(server.url, { game: 'skippity', seats: ['human', 'human'], turnSeconds: 0 }));
  await table.page.goto(at(server, { room: friend.state.info.id }));
  await table.press(table.spot('start'));
  await table.press(table.button('Menu'));
  await table.press(table.button('Another device'));
  await expectLegible(table.page, 'another device');
  const link = await table.root.getByRole('textbox', { name: 'Private link' }).inputValue();
  await table.page.goto(server.url);
  await expect(tablesAt(table)).toContainText(['Their turn']);

  // It is opened in a tab that is watching that room, and with the full stop of the sentence that it was sent in.
  const other = await phone(`${server.url}?room=${friend.state.info.id}`);
  await expect(other.root.getByText('You are watching')).toBeVisible();
  await other.page.goto(`${link}.`);
  await play(friend);
  await other.takeTurn();
  await expect(other.page).toHaveURL(/room=\w+$/);
  await other.page.reload();
  await other.takeTurn();
  await other.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes('/seat/')) localStorage.removeItem(key);
  });
  await other.page.goto(server.url);
  await other.press(other.button('Together'));
  await other.root.getByLabel('Have a code?').fill(link);
  await other.press(other.button('Join'));
  await other.takeTurn();
  await other.press(other.button('Menu'));
  await other.press(other.button('Resign'));
  await other.press(other.button('Resign'));
  await other.press(other.button('Statistics'));
  await expect(other.dialog.getByRole('row', { name: /^Online/ })).toHaveText('Online1000');
  expect(friend.state.info.results).toMatchObject([{ winners: [0], conceded: true }]);
  await expect(tablesAt(table)).toContainText(['You lost']);
  await table.press(table.button('Statistics'));
  await expect(table.dialog.getByRole('row', { name: /^Online/ })).toHaveText('Online1000');
});

test('a room that has expired is not offered at home', async ({ table, store }) => {
  const server = await store.serve({ SITE_DIR, ROOM_IDLE_SECONDS: '1' });
  const room = await openRoom(server.url, { game: 'skippity', seats: ['human', 'human'] });
  const { id } = room.state.info;
  room.close();
  const look = () =>
    joinRoom(server.url, id, { watch: true }).then(
      ({ close }) => close(),
      ({ code }) => code,
    );
  await expect.poll(look).toBe('no-room');
  const online = JSON.stringify({ format: 1, playing: id, rooms: { [`room ${id}`]: room.token } });
  await table.page.addInitScript((text) => localStorage.setItem('skip-table/online', text), online);
  await table.page.goto(server.url);
  await table.card('skippity').waitFor();
  await expect(table.root.getByRole('region', { name: 'Your online games' })).toHaveCount(0);
});
