import { findRoom, joinRoom, openRoom } from '@skiptable/online';
import { logOf, tokenAt, writeRooms } from '../../../server/test/stored-rooms.js';
import { expectLegible } from '../drive/legibility.ts';
import { rushOut } from '../drive/play-out.ts';
import { PHONE } from '../drive/test.ts';
import { at, expect, lineOf, moveOnce, play, roomOf, SITE_DIR, tablesAt, test } from './rooms.js';

test.use(PHONE);

const SMALL = { game: 'skippity', seats: ['human', 'human'], options: { size: 8 } };

test('a slow rematch comes with the result and a choice, and what a bot plays after a no is not the player’s', async ({
  table,
  server,
  program,
}) => {
  const friend = await program(openRoom(server.url, { ...SMALL, turnSeconds: 86_400 }, { name: 'Ben' }));
  await table.page.goto(at(server, { room: friend.state.info.id }));
  await table.press(table.spot('start'));
  await Promise.all([play(friend, true), rushOut(table)]);
  const result = friend.state.info.results[0].winners.includes(1) ? 'You won' : 'You lost';
  await table.press(table.spot('rematch'));
  await expect(table.spot('decline')).toHaveText('Withdraw');
  await expectLegible(table.page, 'a rematch that is asked for');
  await table.press(table.spot('decline'));
  await expect(table.spot('rematch')).toHaveText('Rematch');
  await table.press(table.button('Home'));

  await friend.next();
  await expect(tablesAt(table)).toContainText([`${result} · A rematch?`]);
  await expect(table.page).toHaveTitle('(1) A rematch? · Skip Table');
  await expectLegible(table.page, 'a rematch at home');
  await table.press(tablesAt(table).getByRole('button'));
  await table.press(table.button('No, thanks'));
  await expect(table.dialog).toContainText('Not playing on: You');
  await table.press(table.button('Home'));

  await friend.next();
  await expect.poll(() => friend.state.info.match).toBe(2);
  await friend.resign();
  await table.page.reload();
  await expect(tablesAt(table)).toContainText([result]);
  await table.press(tablesAt(table).getByRole('button').first());
  await expect(table.dialog.last()).toContainText(`${result}That was your last match here`);
  await expectLegible(table.page, 'a seat that a bot has taken');
});

test('the host of a slow game is asked before removing a friend, who is told, and a free seat waits', async ({
  table: host,
  server,
  phone,
  program,
}) => {
  await host.page.goto(at(server, { game: 'skippity', seats: 'human,human,human', room: 'new' }));
  const id = await roomOf(host);
  await host.unfold();
  await host.press(host.root.getByRole('radio', { name: 'No clock' }));
  const guest = await phone(host.page.url());
  await guest.press(guest.button('Home'));
  await host.press(host.button('Remove Player 2'));
  await expectLegible(host.page, 'the question before a friend is removed');
  await host.press(host.button('Keep their seat'));
  await expect(tablesAt(guest)).toContainText(['Not started yet']);
  await host.press(host.button('Remove Player 2'));
  await host.press(host.button('Remove'));
  await expect(tablesAt(guest)).toContainText(['The host removed you']);
  await expectLegible(guest.page, 'a removal at home');

  await host.press(host.spot('start'));
  await host.takeTurn();
  await moveOnce(host, host.offers('pick'));
  await expect(host.prompt).toHaveText('Waiting for a friend to join…');
  await expectLegible(host.page, 'seats that wait');
  const friend = await program(joinRoom(server.url, id));
  await host.press(host.button('Menu'));
  await host.press(host.button('Seat a bot for Player 3'));
  await host.press(host.button('Resume'));
  await play(friend);
  await host.phase('input');
  expect(friend.state.info.seats.map(({ kind }) => kind)).toEqual(['human', 'human', 'medium']);
});

test('turns that ran out are told as the bot’s, after a reload too, until the player moves', async ({
  table,
  store,
}) => {
  const log = logOf({ turnSeconds: 86_400 }).deal();
  const mover = () => log.room.game.turn(log.room.play.state);
  for (const byBot of [undefined, undefined, true, undefined, true, undefined]) {
    for (const seat = mover(); mover() === seat; ) log.play(1, { byBot });
  }
  const room = '0123456789abcdef';
  await writeRooms(store, { [room]: log });
  await table.page.goto(`${at(await store.serve({ SITE_DIR }), { room })}#seat=${tokenAt(0)}`);
  await table.takeTurn();
  await table.page.reload();
  await expect(table.prompt).toHaveText('Your time ran out, and a bot played 2 turns for you.');
  await expectLegible(table.page, 'time that ran out');
  await table.press(table.button('Since you were here'));
  await expect(table.dialog.locator('.recap-turn')).toContainText(
    [0, 1, 2, 3, 4].map((i) => (i % 2 ? /^A bot for you: / : /^Player 1: /)),
  );
  await expectLegible(table.page, 'what a bot did');
  await table.press(table.button('Close'));
  await moveOnce(table, table.offers('pick'));
  await expect(table.button('Since you were here')).toHaveCount(0);
  await expect(table.prompt).not.toContainText('ran out');
});

test('Stay means stay on a dead line, and leaving a stranger is a loss that each device shows', async ({
  table,
  server,
  phone,
  program,
}) => {
  const [stranger, own] = await Promise.all([0, 1].map(() => program(findRoom(server.url, { game: 'skippity' }))));
  const link = `${at(server, { room: own.state.info.id })}#seat=${own.token}`;
  const line = await lineOf(table.page);
  await table.page.goto(link);
  const other = await phone(link);
  await table.press(table.button('Menu'));
  line.stalled = true;
  await table.press(table.button('Resign'));
  await table.press(table.button('Resign'));
  await table.press(table.button('Stay'));
  line.release();
  // This is sent after all that was held back, and after whatever the answers to that led to.
  await expect(table.root.locator('.banner')).not.toContainText('server');
  await table.press(table.button('Resume'));
  await table.press(table.button('Say…'));
  await Promise.all([new Promise(stranger.onEmote), table.press(table.root.getByRole('button', { name: 'Hello!' }))]);
  expect(stranger.state.info.results).toEqual([]);

  await table.press(table.button('Menu'));
  await table.press(table.button('Leave'));
  await expect(table.dialog.last()).toContainText('This match counts as lost');
  await expectLegible(table.page, 'leaving a stranger');
  await table.press(table.button('Resign'));
  await expect(other.dialog).toContainText('You lostYou resigned.');
  await other.press(other.button('Home'));
  for (const device of [table, other]) {
    await device.press(device.button('Statistics'));
    await expect(device.dialog.getByRole('row', { name: /^Online/ })).toHaveText('Online1000');
  }
  expect(stranger.state.info.results).toMatchObject([{ winners: [stranger.state.seat] }]);
});

test('a watcher gets a resigned hand only at the next deal, and a friend who has gone is named', async ({
  table,
  server,
  program,
}) => {
  const host = await program(
    openRoom(server.url, { game: 'skip-bo', seats: ['human', 'human'], options: { stocks: [5, 30] } }, { name: 'Ada' }),
  );
  const guest = await program(joinRoom(server.url, host.state.info.id, { name: 'Ben' }));
  await host.start();
  await guest.resign();
  await table.page.goto(at(server, { room: host.state.info.id }));
  await table.press(table.spot('sit'));
  await expect(table.root.getByText('You play from the next deal')).toBeVisible();
  expect(await table.hand()).toEqual([]);
  await expectLegible(table.page, 'a reserved seat');
  await play(host, true);
  await expect(table.dialog.getByRole('heading')).toHaveText('Ada wins!');
  await host.next();
  await Promise.all([expect.poll(() => host.state.info.match).toBe(2), table.phase('input')]);
  await Promise.all([play(host, true), rushOut(table)]);
  await host.decline();
  await expect(table.dialog).toContainText('Not playing on: Ada');
  await expect(table.spot('rematch')).toHaveText('Play on with a bot');
  await expectLegible(table.page, 'a rematch without a friend');
  await table.press(table.button('All matches'));
  await expect(table.root.getByRole('button', { name: /^Match 1/ })).toContainText('Won by Ada · by resignation');
});
