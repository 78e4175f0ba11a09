import { joinRoom } from '@skiptable/online';
import { expectLegible } from '../drive/legibility.ts';
import { DESKTOP } from '../drive/test.ts';
import { watchWakeLock } from '../drive/wake-lock.ts';
import { at, expect, noteCalls, play, roomOf, setClock, test } from './rooms.js';
import { scan } from './scan.js';

test.use(DESKTOP);

test('a television is the table, and the first phone chooses, starts and holds a hand', async ({
  table: screen,
  server,
  phone,
  program,
}) => {
  await screen.page.addInitScript(noteCalls);
  const isKeptOn = await watchWakeLock(screen.page);
  await screen.page.goto(at(server, {}));
  await screen.press(screen.button('Together'));
  await screen.press(screen.spot('screen'));
  const id = await roomOf(screen);
  const link = await scan(screen.root.getByRole('img', { name: 'QR code' }));
  expect(link).toBe(`${server.url}?room=${id}`);
  await expect.poll(isKeptOn).toBe(true);

  const ada = await phone(`${link}&speed=instant.`, noteCalls);
  await ada.root.getByLabel('Your name').fill('Ada');
  await ada.press(ada.root.getByRole('radio', { name: 'Skippity' }));
  await expect(screen.root.getByRole('heading', { name: 'Skippity' })).toBeVisible();
  await ada.press(ada.root.getByRole('radio', { name: 'Skip-Bo' }));
  await ada.press(ada.root.getByRole('radio', { name: '10', exact: true }));
  const guests = [];
  for (const name of ['Ben', 'Cy']) guests.push(await program(joinRoom(server.url, id, { name })));
  await expect(screen.root.getByRole('listitem')).toContainText(['Ada', 'Ben', 'Cy', 'Free seat']);
  await expectLegible(screen.page, 'a shared screen’s lobby');
  await ada.press(ada.spot('start'));

  await ada.takeTurn();
  await expect(ada.spot('p1-s')).toHaveCount(0);
  await expectLegible(ada.page, 'a hand beside a shared screen');
  await expect(screen.prompt).toHaveText('Ada is playing…');
  await ada.move(`h${(await ada.hand())[0]}>d1`);
  await screen.expectTurn(1);
  await expect.poll(() => screen.page.evaluate('calls')).toContain('sound');
  expect(await ada.page.evaluate('calls')).not.toContain('sound');

  await Promise.all([screen.page.reload(), ada.page.reload()]);
  await expect(screen.prompt).toHaveText('Ben is playing…');
  await expect(screen.spot('hand')).toHaveCount(0);
  await expectLegible(screen.page, 'a shared screen');
  await ada.press(ada.button('Whole table'));
  await expect(ada.spot('p1-s')).toBeVisible();
  await setClock(ada, '5:00');
  await expect(screen.root.getByRole('timer')).toBeVisible();

  // Her turns are a bot's from here on.
  await ada.press(ada.button('Menu'));
  await ada.press(ada.button('Leave'));
  await Promise.all(guests.map((guest) => play(guest, true)));
  await screen.phase('over');
  await expect(screen.dialog).toContainText('Play on from your phones');
  await expectLegible(screen.page, 'a shared screen’s score');
  const successor = await guests[0].reopen();
  await expect(screen.page).toHaveURL(new RegExp(`room=${successor}&as=screen`));
  await ada.page.goto(at(server, { room: id }));
  await ada.press(ada.button('Join'));
  await expect(screen.root.getByRole('listitem')).toContainText(['Ada', 'Free seat']);
});
