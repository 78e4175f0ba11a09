// A real server for each test, and the people who meet on it.
import { resolve } from 'node:path';
import { planTurn } from '@skiptable/bots';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { openStore } from '../../../server/test/processes.js';
import { startPushService } from '../../../server/test/push-service.js';
import { address, Table } from '../drive/table.ts';
import { test as base, expect, noteErrors, PHONE, STILL } from '../drive/test.ts';

export { expect };

export const SITE_DIR = resolve(process.env.E2E_SITE || 'dist');

export const test = base.extend({
  ...STILL,
  store: async ({ browser }, use) => {
    const store = await openStore('disk');
    await use(store);
    // Before the server goes, so that no page reports a lost connection.
    await Promise.all(browser.contexts().flatMap((context) => context.pages().map((page) => page.close())));
    await store.close();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  pushService: async ({}, use) => {
    const service = await startPushService();
    await use(service);
    service.close();
  },
  server: async ({ store, pushService }, use) => use(await store.serve({ SITE_DIR, PUSH_HOSTS: pushService.host })),
  /** Opens an address in a browser of its own, on a phone, after an `initScript` if there is one. */
  phone: async ({ browser, errors, store: _ }, use) => {
    const contexts = [];
    await use(async (url, initScript) => {
      const context = await browser.newContext({ ...PHONE, ...STILL });
      contexts.push(context);
      noteErrors(context, errors);
      if (initScript) await context.addInitScript(initScript);
      const table = new Table(await context.newPage());
      await table.page.goto(url);
      return table;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  /** Keeps a program's seat until the test ends. It costs far less than a second browser. */
  program: async ({ server: _ }, use) => {
    const rooms = [];
    await use(async (entering) => rooms[rooms.push(await entering) - 1]);
    for (const room of rooms) room.close();
  },
});

export const at = (server, query) => new URL(address(query), server.url).href;

/** The cards in the home screen's list of online games. */
export const tablesAt = (table) => table.root.getByRole('region', { name: 'Your online games' }).getByRole('listitem');

/** The id of the room that a page is in. */
export async function roomOf({ page }) {
  await expect(page).toHaveURL(/room=[0-9a-f]{16}/);
  return new URL(page.url()).searchParams.get('room');
}

/** Moves the first of these sources to the first place that is offered. */
export async function moveOnce(table, source) {
  await table.press(source.first());
  await table.press(table.offers('put').first());
  if (await table.spot('n1').isVisible()) await table.press(table.spot('n1'));
}

/** Has a program play its next turn, or with `goesOn` every turn of the match. */
export async function play(room, goesOn = false) {
  const game = room.state.info.game === 'skippity' ? skippity : skipBo;
  const next = (seen) =>
    new Promise((resolve) => {
      if (room.state.update !== seen) return resolve(room.state.update);
      const stop = room.subscribe(({ update }) => update !== seen && resolve(update, stop()));
    });
  for (let [update, moved] = [await next(null), false]; !update.outcome; update = await next(update)) {
    if (update.legal.length > 0) {
      moved = true;
      await room.move(game.formatMove(planTurn(game, update.view, { level: 'easy' })[0]));
    } else if (moved && !goesOn) return;
  }
}

/** Puts a page's connections on a line that holds back all that the page sends while it is `stalled`. */
export async function lineOf(page) {
  const held = [];
  const line = {
    stalled: false,
    release() {
      line.stalled = false;
      for (const send of held.splice(0)) send();
    },
  };
  await page.routeWebSocket(/socket\.io/, (client) => {
    const server = client.connectToServer();
    client.onMessage((message) => (line.stalled ? held.push(() => server.send(message)) : server.send(message)));
  });
  return line;
}

/** The browser itself reports each connection that failed while the server was down. */
export function forgiveFailedConnections(errors) {
  errors.splice(0, Infinity, ...errors.filter((error) => !error.startsWith('WebSocket connection')));
}

/** Runs in the page: notes what it asks of the device. */
export function noteCalls() {
  window.calls = [];
  navigator.setAppBadge = async (count) => calls.push(`badge ${count}`);
  window.Notification = class {
    static permission = 'granted';
    static requestPermission = async () => 'granted';
    constructor(title, { body }) {
      calls.push(`${title}: ${body}`);
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    calls.push('sound');
    start.call(this, when);
  };
}

/** Tells a page that it has been hidden, or shown again. */
export const setHidden = (page, value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

/** The host sets the time for a move, in mid-match. */
export async function setClock(table, text) {
  for (const name of ['Menu', 'Clock']) await table.press(table.button(name));
  const radio = table.root.getByRole('radio', { name: text });
  await table.press(radio);
  await expect(radio).toBeChecked();
  for (const name of ['Close', 'Resume']) await table.press(table.button(name));
}

/** Runs in the page. No real push service is reached, so each new subscription is the next of these. */
export function fakeSubscriptions(all) {
  const current = () => ({ toJSON: () => all[sessionStorage.subscribed - 1], unsubscribe: async () => true });
  Object.defineProperty(Notification, 'permission', { get: () => sessionStorage.permission ?? 'default' });
  Notification.requestPermission = async () => {
    sessionStorage.permission = 'granted';
    return 'granted';
  };
  PushManager.prototype.getSubscription = async () => (sessionStorage.subscribed ? current() : null);
  PushManager.prototype.subscribe = async () => {
    sessionStorage.subscribed = Number(sessionStorage.subscribed ?? 0) + 1;
    return current();
  };
}
