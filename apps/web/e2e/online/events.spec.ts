import { readFileSync } from 'node:fs';
import { joinEvent, joinRoom, openEvent } from '@skiptable/online';
import { expectLegible } from '../drive/legibility.ts';
import { at, expect, fakeSubscriptions, moveOnce, roomOf, test } from './rooms.js';
import { scan } from './scan.js';

const standingsOn = ({ root }) => root.getByRole('region', { name: 'Standings' }).getByRole('listitem');

async function pressAll(table, ...names) {
  for (const name of names)
    await table.press(table.root.getByRole('dialog').last().getByRole('button', { name, exact: true }));
}

/** A turn of one hop, so that the count is known. */
async function hopOnce(room) {
  await expect.poll(() => room.state.update.legal[0]).toBeTruthy();
  await room.move(room.state.update.legal[0]);
  await room.sync();
  if (room.state.update.legal.includes('end')) await room.move('end');
}

async function saved(table, name) {
  const [download] = await Promise.all([table.page.waitForEvent('download'), table.press(table.button(name))]);
  return readFileSync(await download.path(), 'utf8');
}

test('a whole small event, from the organiser’s screen and a player’s phone', async ({
  server,
  table,
  page,
  phone,
  program,
}) => {
  await page.goto(at(server, {}));
  await table.press(table.button('Together'));
  await table.press(table.spot('event'));
  await page.getByRole('textbox', { name: 'The event’s name' }).fill('Thursday <b>');
  await table.press(page.getByRole('switch'));
  await page.getByRole('combobox', { name: 'Rounds' }).selectOption('2');
  await expectLegible(page, 'a new event');
  await table.press(table.spot('open-event'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Thursday <b>');

  const link = await scan(page.getByRole('img', { name: 'QR code' }));
  const ada = await phone(`${link}&speed=instant`);
  await ada.page.getByRole('textbox', { name: 'Your name' }).fill('Ada');
  await ada.press(ada.spot('join'));
  await expect(standingsOn(table)).toHaveText([/Ada/]);
  const id = new URL(link).searchParams.get('event');
  const rival = await program(joinEvent(server.url, id, { name: 'Rude' }));
  const rivalsTable = async (round) => {
    await expect.poll(() => rival.state.round).toBe(round);
    return program(joinRoom(server.url, rival.state.room, { token: rival.token }));
  };
  await table.press(standingsOn(table).getByRole('button', { name: 'Rude' }));
  await table.dialog.getByRole('textbox').fill('=1+1');
  await pressAll(table, 'Rename');
  await expect(standingsOn(ada)).toHaveText([/=1\+1/, /Ada/]);

  // The phone goes to its first table by itself, and the screen looks in on it.
  await table.press(table.spot('next-round'));
  const first = await rivalsTable(1);
  expect(await roomOf(ada)).toBe(first.state.info.id);
  const race = page.getByRole('list', { name: 'Tables' }).getByRole('button');
  await expect(race).toHaveText([/Table 1 Sets .*Ada +0/]);
  await expectLegible(page, 'an event under way');
  await table.press(race);
  await expect(table.spot('a1')).toBeAttached();
  await table.press(table.spot('standings'));
  await expect(page).toHaveURL(new RegExp(`event=${id}`));
  // The result comes while the menu is open, and must lie over it.
  await ada.press(ada.button('Menu'));
  await first.resign();
  const layerOf = (name) =>
    ada.root.getByRole('dialog', { name }).evaluate((dialog) => Number(getComputedStyle(dialog.parentElement).zIndex));
  expect(await layerOf('You win!')).toBeGreaterThan(await layerOf('Menu'));
  await expect(race).toContainText('Ada has won');

  // The phone goes to its second table from the first one's result, and finds it again after a reload.
  const late = await program(joinEvent(server.url, id, { name: 'Late' }));
  await rival.leave();
  await table.press(table.spot('next-round'));
  await expect.poll(() => late.state.room).toBeTruthy();
  const second = await program(joinRoom(server.url, late.state.room, { token: late.token }));
  await expect(ada.page).toHaveURL(new RegExp(`room=${second.state.info.id}`));
  await ada.page.reload();
  await expect(ada.spot('a1')).toBeAttached();
  await table.press(table.spot('call-time'));
  await pressAll(table, 'Call time');
  await expect(page.getByRole('timer')).toHaveText('Last turns');
  const rivalsTurn = hopOnce(second);
  await ada.phase('input');
  await moveOnce(ada, ada.offers('pick'));
  await expect(ada.dialog.or(ada.spot('end').and(ada.root.locator(':enabled')))).toBeVisible();
  if (!(await ada.dialog.isVisible())) await ada.press(ada.spot('end'));
  await rivalsTurn;
  await expect(ada.dialog).toContainText('Time ran out');
  await expect(ada.root.locator('.panel.active')).toHaveCount(0);
  await ada.press(ada.spot('standings'));

  await expect(ada.root.getByRole('region', { name: 'You' })).toHaveText('Your place: 1 · Points: 1½');
  await expect(page.getByRole('region', { name: 'Podium' }).getByRole('listitem')).toHaveText([/Ada/, /Late/]);
  await expectLegible(page, 'a podium');
  expect((await saved(table, 'Save the standings (CSV)')).split('\n').slice(1)).toEqual([
    '1,Ada,1.5,0.5,2,',
    '2,Late,0.5,1.5,1,',
    "3,'=1+1,0,1.5,1,Has left",
    '',
  ]);
  expect(await saved(table, 'Save all matches (CSV)')).toMatch(/\n2,1,[12],Ada,1,0,0.5,Time ran out\n/);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a league’s player takes on the organiser’s role, and is pushed a table whose link finds their seat', async ({
    server,
    table,
    page,
    program,
    pushService,
  }) => {
    const laptop = await program(openEvent(server.url, { game: 'skip-bo', seats: 2, rounds: 3, turnSeconds: 86_400 }));
    const { id, code } = laptop.state;
    const device = pushService.subscribe();
    await page.addInitScript(fakeSubscriptions, [device.subscription]);
    let sent = '';
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        sent += payload;
      }),
    );
    await page.goto(at(server, {}));
    await table.press(table.button('Together'));
    await page.getByRole('textbox').fill(code);
    await table.press(table.button('Join'));
    await table.press(table.spot('join'));
    await expect(standingsOn(table)).toHaveText([/Player 1/]);
    await table.press(page.getByRole('switch', { name: 'Notify me of my turn' }));
    await expect.poll(() => sent).toContain(device.subscription.endpoint);
    await page.goto(`${at(server, { event: id })}#seat=${laptop.token}`);
    await expect(table.spot('next-round')).toBeVisible();
    await expect(page).not.toHaveURL(/seat=/);

    await page.goto(`${server.url}icon.svg`);
    await laptop.nextRound();
    await expect.poll(() => device.got).toMatchObject([{ title: 'Your next table is ready' }]);
    await page.goto(at(server, { room: device.got[0].room }));
    await table.phase('input');
    await table.press(table.button('Menu'));
    await table.press(table.spot('standings'));
    await table.press(table.spot('own-table'));
    await expect(table.spot('hand').first()).toBeVisible();
  });
});
