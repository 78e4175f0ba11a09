import { joinRoom, openRoom } from '@skiptable/online';
import { expectLegible } from '../drive/legibility.ts';
import { PHONE } from '../drive/test.ts';
import { at, expect, lineOf, roomOf, test } from './rooms.js';
import { scan } from './scan.js';

test.use(PHONE);

test('a room is reached by its code, its QR code and the share sheet', async ({ table: host, server, phone }) => {
  await host.page.addInitScript('navigator.share = async (data) => { window.shared = data; }');
  await host.page.goto(at(server, { game: 'skippity', room: 'new' }));
  const link = `${server.url}?room=${await roomOf(host)}`;
  await host.press(host.button('Share'));
  expect(await host.page.evaluate('shared')).toEqual({ url: link, text: 'Play Skippity with me!' });
  const code = await host.dialog.getByText(/^\d{3} \d{3} \d{3}$/).innerText();
  await host.press(host.button('QR code'));
  expect(await scan(host.root.getByRole('img', { name: 'QR code' }))).toBe(link);

  const guest = await phone(server.url);
  await guest.press(guest.button('Together'));
  for (const [typed, answer] of [
    ['12', 'nine digits'],
    ['000-000-000', 'No room has that code'],
  ]) {
    await guest.root.getByLabel('Have a code?').fill(typed);
    await guest.press(guest.button('Join'));
    await expect(guest.dialog).toContainText(answer);
  }
  await expectLegible(guest.page, 'together');
  await guest.root.getByLabel('Have a code?').fill(code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]));
  await guest.page.keyboard.press('Enter');
  await expect(guest.dialog.locator('[data-seat="0"]')).toContainText('Host');
  await expect(guest.dialog.locator('[data-seat="1"]')).not.toContainText('Host');
});

test('a host’s choices all count on a slow line, and any free seat can go', async ({
  table: host,
  server,
  program,
}) => {
  const line = await lineOf(host.page);
  await host.page.goto(at(server, { game: 'skip-bo', seats: 'human,easy,human,human', room: 'new' }));
  const guest = await program(joinRoom(server.url, await roomOf(host), { name: 'Ben' }));
  const radio = (name) => host.root.getByRole('radio', { name, exact: true });
  await host.press(host.button('Add a player'));
  await expect(radio('20')).toBeChecked();
  await host.press(host.button('Remove Frog'));
  await expect(radio('30')).toBeChecked();
  await expect.poll(() => guest.state).toMatchObject({ seat: 1, info: { options: { players: 4, stock: 30 } } });

  await host.unfold();
  line.stalled = true;
  await host.press(radio('10'));
  await host.press(radio('2:00'));
  await expect(radio('10')).toBeChecked();
  line.release();
  await expect.poll(() => guest.state.info).toMatchObject({ turnSeconds: 120, options: { stock: 10 } });
});

test('a guest who is typing when the host starts keeps the whole name', async ({ table: guest, server, program }) => {
  const host = await program(openRoom(server.url, { game: 'skippity', seats: ['human', 'human'] }));
  // The lobby waits only so long for the next letter.
  await guest.page.clock.install();
  await guest.page.goto(at(server, { room: host.state.info.id }));
  await guest.root.getByLabel('Your name').waitFor();
  await guest.page.clock.pauseAt((await guest.page.evaluate('Date.now()')) + 8000);
  await guest.root.getByLabel('Your name').pressSequentially('Benjam');
  await host.start();
  await guest.button('It has begun: to the table').waitFor();
  await guest.page.keyboard.type('in');
  await guest.page.clock.runFor(4000);
  await guest.page.clock.resume();
  await expect(guest.root.locator('.plate[data-seat="1"]')).toContainText('Benjamin');
  await expect.poll(() => host.state.info.seats[1].name).toBe('Benjamin');
  await expect(guest.notices).toHaveCount(0);
});
