import { joinRoom, newToken, openRoom, roomOfCode } from '@skiptable/online';
import { expect, it } from 'vitest';
import { kept, playSeat, STORES, storeOf, until, wire } from '../test/players.js';

const TWO = ['human', 'human'];

it.each(STORES)('on the %s store, a screen takes no seat, and no hidden card reaches it', async (kind) => {
  const store = await storeOf(kind);
  const { url } = await store.serve();
  const { url: phonesUrl } = kind === 'redis' ? await store.serve() : { url };
  const [screen, token] = [await wire(url), newToken()];
  const { news } = await screen.ask('open', { token, screen: true, game: 'skippity', seats: TWO });
  expect([news.seat, news.room.seats.map(({ free }) => free)]).toEqual([null, [true, true]]);
  expect(await screen.ask('start', {})).toMatchObject({ code: 'not-seated' });

  const ada = await kept(joinRoom(phonesUrl, news.room.id, { name: 'Ada' }));
  const ben = await kept(joinRoom(phonesUrl, news.room.id, { name: 'Ben' }));
  await until(ben, ({ presence }) => presence?.screens === 1);
  await expect(ben.start()).rejects.toMatchObject({ code: 'not-host' });
  await ada.configure({ game: 'skip-bo', seats: TWO, options: { stock: 10 } });
  await ada.start();
  // Even with a player's token, as in a browser that also has a seat.
  const later = await wire(url);
  await later.ask('join', { room: news.room.id, token: ada.token, screen: true });
  await Promise.all([screen, later].map(({ ask }) => ask('missed', {})));
  const [{ record }] = await Promise.all([ada, ben].map((room) => playSeat(room)));

  for (const { frames } of [screen, later]) {
    await expect.poll(() => frames.join()).toContain('"record"');
    const during = frames.slice(
      0,
      frames.findIndex((frame) => frame.includes('"record"')),
    );
    const updates = during
      .filter((frame) => frame.includes('"view"'))
      .flatMap((frame) => JSON.parse(frame.replace(/^\d+/, '')))
      .flatMap((part) => part.updates ?? part.update ?? part.news?.update ?? []);
    expect(updates.length).toBeGreaterThan(30);
    for (const { seat, legal, view, events } of updates) {
      const covered = [view.draw, ...view.players.flatMap(({ hand, stock }) => [hand, stock.slice(0, -1)])];
      const dealt = events.filter(({ type }) => type === 'draw');
      const shown = [...covered, ...dealt.map(({ cards }) => cards)].flat().filter((card) => card !== null);
      expect({ seat, legal, shown }).toEqual({ seat: null, legal: [], shown: [] });
    }
    expect(during.join()).not.toContain(record.rounds[0].seed);
  }
});

it('lets an opener with no seat host, reads a code in any script, grows as people come, and opens a lobby for the next game', async () => {
  const { url } = await (await storeOf('disk')).serve();
  const table = { game: 'skip-bo', seats: TWO, options: { rules: 'open' }, grows: true };
  const opener = await kept(openRoom(url, table, { watch: true }));
  const { id, code } = opener.state.info;
  const inScript = (system) =>
    [...code].map((digit) => Number(digit).toLocaleString(`en-u-nu-${system}`)).join('\u200f ');
  for (const system of ['arab', 'arabext', 'deva', 'thai', 'fullwide', 'mathmono']) {
    expect(await roomOfCode(url, inScript(system))).toBe(id);
  }
  const guests = await Promise.all(Array.from({ length: 7 }, () => kept(joinRoom(url, id))));
  expect(guests.map(({ state }) => String(state.seat)).sort()).toEqual(['0', '1', '2', '3', '4', '5', 'null']);
  await opener.start();
  const { info, seat } = await until(opener, ({ update }) => update);
  expect([seat, info.options]).toMatchObject([null, { players: 6, rules: { opening: 'any' } }]);
  expect(guests[0].state.update.view.players[0].stock).toHaveLength(20);

  const [last, ...others] = guests.filter(({ state }) => state.seat !== null);
  await expect(last.reopen()).rejects.toMatchObject({ code: 'not-finished' });
  for (const guest of others) await guest.resign();
  const [successor, again] = await Promise.all([last.reopen(), last.reopen()]);
  await until(opener, (state) => state.info.successor === again);
  const { state } = await kept(joinRoom(url, successor));
  expect(state).toMatchObject({
    seat: 0,
    info: { host: 0, match: 0, grows: true, options: { players: 2, stock: 30, rules: { opening: 'any' } } },
  });
});
