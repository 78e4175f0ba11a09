import { cpSync } from 'node:fs';
import { expectLegible } from '../drive/legibility.ts';
import { rushOut } from '../drive/play-out.ts';
import { storedEntries } from '../drive/saves.ts';
import { Table } from '../drive/table.ts';
import { NOTE_EVENTS, tag, types } from '../embedding/host.ts';
import { tableIn } from '../embedding/origins.ts';
import { at, expect, forgiveFailedConnections, moveOnce, roomOf, SITE_DIR, setClock, test } from './rooms.js';

async function invite(host, phone) {
  await roomOf(host);
  return phone(host.page.url());
}

async function seatTwo(host, query, server, phone) {
  await host.page.goto(at(server, { ...query, room: 'new' }));
  const guest = await invite(host, phone);
  await guest.root.getByLabel('Your name').fill('<i>Ben</i>');
  await guest.page.keyboard.press('Enter');
  await expect(host.dialog).toContainText('<i>Ben</i>');
  await host.press(host.spot('start'));
  return guest;
}

async function expectSameResult(...tables) {
  await Promise.all(tables.map((table) => table.phase('over')));
  const results = await Promise.all(
    tables.map((table) => table.root.evaluate(({ dataset }) => `${dataset.winners} ${dataset.scores}`)),
  );
  expect(results[0]).toMatch(/^\d.* \d+,\d+/);
  expect(results[1]).toBe(results[0]);
}

test('two browsers play Skippity to the end, with a reload in mid-chain, and then a rematch', async ({
  table: host,
  server,
  phone,
}) => {
  const guest = await seatTwo(host, { game: 'skippity', seats: 'human,human,easy,easy', size: 8 }, server, phone);
  const guestPlays = rushOut(guest);
  await host.takeTurn();
  await host.move('a1-e5');
  await expect(host.prompt).toContainText('A hop goes over one neighbour');

  // Chains come by the luck of a secret deal, so play goes on until there is one.
  while ((await host.takeTurn()) && !(await host.spot('end').isEnabled())) await moveOnce(host, host.offers('pick'));
  const before = [await host.contents(), await host.data(host.picked, 'spot')];
  await host.page.reload();
  await host.takeTurn();
  expect([await host.contents(), await host.data(host.picked, 'spot')]).toEqual(before);
  await Promise.all([rushOut(host), guestPlays]);
  await expectSameResult(host, guest);

  await host.press(host.spot('rematch'));
  await expect(host.spot('rematch')).toHaveText('Waiting for the others…');
  await guest.press(guest.spot('rematch'));
  await guest.phase('input');
  await expect(host.root.locator('[data-piece]')).toHaveCount(60);
});

test('the host chooses a guest as partner, and each plays from the other’s piles', async ({
  table: host,
  server,
  phone,
}) => {
  await host.page.goto(at(server, { game: 'skip-bo', rules: 'open', room: 'new' }));
  const guest = await invite(host, phone);
  await guest.root.getByLabel('Your name').fill('Ben');
  await guest.page.keyboard.press('Enter');
  await host.unfold();
  await host.unfold('Your own rules');
  await host.press(host.dialog.getByRole('switch', { name: 'Partners' }));
  await host.dialog.getByLabel('Player 1: partner').selectOption({ label: 'Ben' });
  await expect(guest.dialog.getByLabel('Player 1: partner')).toHaveValue('2');
  await expect(guest.dialog.locator('[data-seat="2"] input')).toHaveValue('Ben');
  await host.press(host.spot('start'));
  await host.takeTurn();
  await moveOnce(host, host.spot('p2-s'));
  await expect(guest.spot('s')).toHaveAccessibleName(/29 left/);
  await expect(guest.root.locator('[data-seat="0"]')).toContainText('Partner');
});

test('two browsers play a Skip-Bo match, with a reload in mid-turn, and then replay it', async ({
  table: host,
  server,
  phone,
}) => {
  const guest = await seatTwo(host, { game: 'skip-bo', stock: 10, rules: 'open', target: 1 }, server, phone);
  await host.takeTurn();
  await expect(host.spot('undo').or(host.spot('hint'))).toHaveCount(0);
  await moveOnce(host, host.spot('hand'));
  await expect(host.spot('end')).toBeEnabled();
  const before = await host.contents();
  await host.page.reload();
  await host.takeTurn();
  expect(await host.contents()).toEqual(before);
  expect(await guest.hand()).toEqual([]);
  await Promise.all([rushOut(host), rushOut(guest)]);
  await expectSameResult(host, guest);
  // Only a winner's score screen is folded.
  await guest.button('Home').waitFor();
  if (await guest.spot('more').isVisible()) await guest.unfold('More');
  await guest.press(guest.button('Analysis'));
  await expect(guest.root.getByRole('heading', { name: 'Your chance of winning' })).toBeVisible();
  expect(await storedEntries(guest.page, 'replay')).toMatchObject([{ seat: 1 }]);
});

test('an embed returns to its room at each reload, and tells the end of the match once', async ({ page, server }) => {
  const host = new URL('host', server.url).href;
  const body = `<script src="embed.js"></script>${tag({ game: 'skip-bo', seats: 'human,easy', stock: '10', room: 'new', speed: 'instant' })}`;
  await page.route(host, (route) => route.fulfill({ body, contentType: 'text/html' }));
  await page.addInitScript(NOTE_EVENTS);
  await page.goto(host);
  let table = await tableIn(page);
  await table.press(table.spot('start'));
  await table.takeTurn();
  for (const told of [['gameover'], []]) {
    await page.reload();
    table = await tableIn(page);
    await rushOut(table);
    await table.phase('over');
    // Its refusal comes after all that the table had to tell.
    await page.evaluate('document.querySelector("skip-table").start({ room: "?" })');
    await expect
      .poll(async () => (await types(page)).filter((type) => /gameover|error/.test(type)))
      .toEqual([...told, 'error']);
  }
});

test('the next round waits for both players', async ({ table: host, server, phone }) => {
  const guest = await seatTwo(host, { game: 'skip-bo', stock: 10, rules: 'open', target: 500 }, server, phone);
  await Promise.all([rushOut(host), rushOut(guest)]);
  await host.press(host.spot('next'));
  await expect(host.spot('next')).toBeDisabled();
  await expect(guest.dialog).toContainText('Ready to play on: Player 1');
  await guest.press(guest.spot('next'));
  await guest.phase('input');
  await expect(host.root.locator('.heading')).toContainText('Round 2');
});

test('a room is opened from the home screen, shows who is there, passes emotes, and can be returned to', async ({
  table: host,
  server,
  phone,
}) => {
  await host.page.goto(`${server.url}?speed=instant`);
  await host.press(host.button('Online', await host.way('Together', 'skip-bo')));
  await expect(host.root.getByRole('radio', { name: /Open rules/ })).toBeChecked();
  const guest = await invite(host, phone);
  await expect(host.root.getByRole('textbox', { name: 'Link' })).toHaveValue(/\/\?room=[0-9a-f]{16}$/);
  await host.press(host.button('Add a player'));
  await expect(guest.dialog).toContainText('Free seat');
  await expect(guest.spot('start')).toHaveCount(0);
  await expectLegible(host.page, 'lobby');
  await host.press(host.spot('start'));
  await host.takeTurn();

  await guest.press(guest.button('Say…'));
  await guest.press(guest.root.getByRole('button', { name: 'Hello!' }));
  await expect(host.root.locator('.remark', { hasText: 'Hello!' })).toBeVisible();
  await expectLegible(host.page, 'online table');
  const plate = host.root.locator('.plate[data-seat="1"]');
  await guest.page.goto(server.url);
  await expect(plate).toContainText('Offline');
  await guest.press(guest.root.getByRole('button', { name: /Their turn/ }));
  await expect(plate).not.toContainText('Offline');
  await guest.press(guest.button('Menu'));
  await guest.press(guest.button('Leave'));
  await expect(plate).toContainText('A bot stands in');

  await host.press(host.spot('hand').first());
  await host.press(host.spot('d1'));
  await expect(host.root.getByRole('log').last()).toContainText(/Player 2: .* to discard pile/);
});

test('the host frees the seat of a guest who has gone, and a spectator takes it', async ({
  table: host,
  server,
  phone,
}) => {
  await host.page.goto(at(server, { game: 'skippity', room: 'new', first: 1 }));
  const gone = await invite(host, phone);
  await expect(gone.dialog).toContainText('Waiting for the host');
  const late = await invite(host, phone);
  await expect(late.dialog).toContainText('Every seat is taken');
  await gone.page.close();
  await host.press(host.button('Remove Player 2'));
  await late.press(late.button('Take a seat'));
  await expect(late.dialog).toContainText('Waiting for the host');
  await host.press(host.spot('start'));
  await late.phase('input');
});

test('the table plays on behind the menu, and says whose turn it is', async ({ table: host, server, phone }) => {
  const guest = await seatTwo(host, { game: 'skippity' }, server, phone);
  await guest.press(guest.button('Menu'));
  await host.takeTurn();
  await moveOnce(host, host.offers('pick'));
  await guest.phase('input');
  await expect(guest.root.locator('.banner p')).toBeVisible();
  await expect(guest.root.locator('.banner')).toContainText('Your turn');
  await guest.press(guest.button('Resume'));
  await expect(guest.root.locator('.banner p')).toBeHidden();
});

test('a player for whom a bot stands in is told so, and can come back', async ({ table: host, server, phone }) => {
  const guest = await seatTwo(host, { game: 'skippity' }, server, phone);
  // Leaving from a second tab gives the seat to a bot, as the clock would.
  const twin = new Table(await guest.page.context().newPage());
  await twin.page.goto(guest.page.url());
  await twin.press(twin.button('Menu'));
  await twin.press(twin.button('Leave'));
  await expect(guest.prompt).toHaveText('A bot is playing for you.');
  await guest.press(guest.spot('back'));
  await expect(guest.prompt).toHaveText('Player 1 is playing…');
});

test('a move made while the server is down counts once it is back', async ({
  table: host,
  server,
  store,
  phone,
  errors,
}) => {
  const guest = await seatTwo(host, { game: 'skippity' }, server, phone);
  await host.takeTurn();
  await server.kill();
  await expect(host.root.locator('.banner')).toContainText('Reconnecting…');
  await moveOnce(host, host.offers('pick'));
  await store.serve({ SITE_DIR, PORT: server.port });
  await guest.phase('input');
  await expect(guest.root.locator('[data-piece]')).toHaveCount(95);
  await expect(host.root.locator('.banner p')).toHaveCount(0);
  forgiveFailedConnections(errors);
});

test('the mover sees their whole time, and all are told when the server comes back a move behind', async ({
  table: host,
  server,
  store,
  phone,
  errors,
}) => {
  const guest = await seatTwo(host, { game: 'skippity' }, server, phone);
  await host.takeTurn();
  await expect(host.root.getByRole('timer')).toHaveCount(0);
  await setClock(host, '1:00');
  await expect(host.root.getByRole('timer')).toHaveText(/^(60|[45]\d) s$/);
  const DATA_DIR = `${store.env.DATA_DIR}-earlier`;
  cpSync(store.env.DATA_DIR, DATA_DIR, { recursive: true });
  await moveOnce(host, host.offers('pick'));
  await guest.phase('input');
  await server.kill();
  await store.serve({ SITE_DIR, DATA_DIR, PORT: server.port });
  for (const { notices, root } of [host, guest]) {
    await expect(notices).toContainText(['The server lost its latest changes']);
    await expect(root.locator('[data-piece]')).toHaveCount(96);
  }
  await host.press(host.notices.getByRole('button'));
  await moveOnce(host, host.offers('pick'));
  await expect(guest.root.locator('[data-piece]')).toHaveCount(95);
  forgiveFailedConnections(errors);
});

test('a link to no room says so', async ({ table, server }) => {
  await table.page.goto(`${server.url}?room=0000000000000000`);
  await expect(table.notices).toContainText('There is no such room');
  await table.phase('home');
});

test('a static copy of the site does not offer online play', async ({ table }) => {
  await table.page.goto('./?game=skippity&room=new');
  await expect(table.notices).toContainText('“room”');
  await expect((await table.way('Together', 'skippity')).getByRole('button')).toHaveText(['On one device']);
});
