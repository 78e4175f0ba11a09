import { followInvitations, newToken, openRoom, turnDownInvitation } from '@skiptable/online';
import { expectLegible } from '../drive/legibility.ts';
import { PHONE } from '../drive/test.ts';
import { at, expect, fakeSubscriptions, play, roomOf, tablesAt, test } from './rooms.js';

test.use(PHONE);

const SLOW = { game: 'skip-bo', seats: ['human', 'human'], turnSeconds: 0, options: { first: 1 } };
const BEN = { name: 'Ben', identity: newToken() };

test('home keeps the score with a friend, and either can ask the other again', async ({ table, server, program }) => {
  const friends = table.root.getByRole('region', { name: 'People you have played' }).getByRole('listitem');
  const first = await program(openRoom(server.url, SLOW, BEN));
  await table.page.goto(at(server, { room: first.state.info.id }));
  await table.press(table.spot('start'));
  await table.takeTurn();
  const me = first.state.info.seats[1].person;
  await first.resign();
  await table.press(table.button('Home'));
  await expect(friends).toContainText([/Ben.*Won 1, lost 0.*Play again/]);

  let invitations = [];
  const stop = followInvitations(server.url, BEN.identity, (all) => {
    invitations = all;
  });
  await table.press(friends.getByRole('button'));
  const asked = await roomOf(table);
  await expect.poll(() => invitations).toMatchObject([{ room: { id: asked, game: 'skip-bo', slow: true } }]);
  stop();
  await turnDownInvitation(server.url, BEN.identity, asked);
  await expect(table.dialog).toContainText(/Ben.*Invitation declined/);
  await table.press(table.button('Home'));

  const second = await program(openRoom(server.url, SLOW, BEN));
  await second.invite(me);
  await expect(tablesAt(table).first()).toContainText(/Come and play.*Skip-Bo · Ben/);
  await expectLegible(table.page, 'home with an invitation and a friend');
  await table.press(tablesAt(table).first().getByRole('button').first());
  await expect.poll(() => second.state.info.seats[1].person).toBe(me);
  await table.press(table.button('Home'));

  await table.press(table.button('All people and games'));
  await expectLegible(table.page, 'all online games');
  await table.press(table.button('Forget Ben'));
  await table.press(table.button('Forget'));
  await expect(table.dialog).not.toContainText('Play again');
  const third = await program(openRoom(server.url, SLOW, BEN));
  await expect(third.invite(me)).rejects.toMatchObject({ code: 'not-known' });
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a slow game offers notices, pushes them in the player’s language, and subscribes again', async ({
    table,
    server,
    pushService,
    program,
    context,
  }) => {
    const { page } = table;
    const [lapsing, fresh] = [pushService.subscribe(), pushService.subscribe()];
    lapsing.answer = (response) => response.writeHead(410).end();
    await page.addInitScript(fakeSubscriptions, [lapsing.subscription, fresh.subscription]);
    const friend = await program(openRoom(server.url, SLOW, BEN));
    const room = at(server, { room: friend.state.info.id, lang: 'de' });
    let subscribed = '';
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        subscribed += String(payload).match(/"endpoint":"[^"]+".*"room"/) ?? '';
      }),
    );
    async function discard() {
      await table.takeTurn();
      await table.move(`h${(await table.hand())[0]}>d1`);
      await table.phase('waiting');
    }
    async function leaveTo({ subscription, got }) {
      await expect.poll(() => subscribed).toContain(subscription.endpoint);
      await page.goto(`${server.url}icon.svg`);
      await expect.poll(() => friend.state.presence.seats).toEqual([0]);
      await play(friend);
      await expect.poll(() => got).toMatchObject([{ title: 'Du bist dran', body: 'Skip-Bo · Ben' }]);
    }

    await page.goto(room);
    await table.press(table.spot('start'));
    await discard();
    await table.press(table.button('Benachrichtigen'));
    await leaveTo(lapsing);
    await page.goto(room);
    await discard();
    await leaveTo(fresh);

    // What a browser does with a push, and with a tap on its notification. Both go to the worker that controls the page.
    // Another language would install a second one.
    await page.goto(at(server, { lang: 'de' }));
    await expect(table.root.getByRole('listitem')).toContainText(['Du bist dran']);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(context.serviceWorkers()).toHaveLength(1);
    const [worker] = context.serviceWorkers();
    const shown = await worker.evaluate(async (message) => {
      const options = await new Promise((resolve) => {
        self.registration.showNotification = async (title, rest) => resolve({ title, ...rest });
        self.dispatchEvent(Object.assign(new Event('push'), { data: { json: () => message }, waitUntil() {} }));
      });
      const notification = { ...options, close() {} };
      self.dispatchEvent(
        Object.assign(new Event('notificationclick'), { notification, waitUntil: (done) => done.catch(() => {}) }),
      );
      return options;
    }, fresh.got[0]);
    expect(shown).toMatchObject({ title: 'Du bist dran', body: 'Skip-Bo · Ben', tag: friend.state.info.id });
    await table.takeTurn();
  });
});
