// Codes, slow games and the running score, from the client to the store.
import { replay } from '@skiptable/engine';
import { followSeats, joinRoom, newToken, openRoom, roomOfCode } from '@skiptable/online';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { GAMES, kept, pair, playSeat, STORES, storeOf, until } from '../test/players.js';
import { openStore } from '../test/processes.js';

const TWO = { game: 'skippity', seats: ['human', 'human'] };
const SHORT = { game: 'skip-bo', options: { stocks: [5, 5], rules: 'open' } };

describe.each(STORES)('on the %s store', (kind) => {
  // On Redis they are two servers.
  let [store, url, second] = [];
  beforeAll(async () => {
    store = await openStore(kind);
    const serve = async () => (await store.serve({ GUESSES_AN_HOUR: '3' })).url;
    [url, second = url] = await Promise.all(kind === 'redis' ? [serve(), serve()] : [serve()]);
  });
  afterAll(() => store.close());

  it('finds a room by its code on any server, and limits only wrong guesses', async () => {
    const { id, code } = (await kept(openRoom(url, TWO))).state.info;
    for (const typed of [code, code.replace(/.../g, '$& '), code.replace(/...(?!$)/g, '$&–'), code]) {
      expect(await roomOfCode(second, typed)).toBe(id);
    }
    await expect(roomOfCode(url, 'abc')).rejects.toMatchObject({ code: 'bad-request' });
    const guesses = [url, second, url, second, url].map((at, i) =>
      roomOfCode(at, `00000000${i}`).catch((error) => error.code),
    );
    expect((await Promise.all(guesses)).sort()).toEqual([
      ...Array(3).fill('no-room'),
      ...Array(2).fill('too-many-guesses'),
    ]);
    await expect(roomOfCode(second, code)).rejects.toMatchObject({ code: 'too-many-guesses' });
  });

  it('tells somebody outside when their turn comes, and nothing to a token with no seat', async () => {
    const [host, guest] = await pair(url, { turnSeconds: 0 });
    const room = host.state.info.id;
    await guest.leave();
    let glances = [];
    const strangers = Array.from({ length: 25 }, () => ({ room, token: newToken() }));
    const seats = [...strangers, { room: 'none', token: guest.token }, { room, token: guest.token }];
    onTestFinished(followSeats(second, seats, (now) => (glances = now)));
    await expect.poll(() => glances.at(-1)).toMatchObject({ seat: 1, waits: false, turn: 0, msLeft: null });
    expect(glances.slice(0, -1)).toEqual(Array(26).fill(null));
    await host.move(host.state.update.legal[0]);
    // Far sooner than it would ask again by itself.
    await expect.poll(() => glances.at(-1).waits, { timeout: 20_000 }).toBe(true);
    await until(host, ({ presence }) => presence.seats.join() === '0');
  });

  it('keeps the score and each record, under the name that was finished after the start', async () => {
    const players = await pair(url, SHORT, second);
    const [host, guest] = players;
    await guest.rename('Benjamin');
    const [first] = await Promise.all(players.map((room) => playSeat(room)));
    await Promise.all(players.map((room) => room.next()));
    await Promise.all(players.map((room) => until(room, ({ info }) => info.match === 2)));
    await expect(guest.recall(2)).rejects.toMatchObject({ code: 'not-finished' });
    const [last] = await Promise.all(players.map((room) => playSeat(room)));

    const record = await guest.recall(1);
    expect([record, record.seats[1].name]).toEqual([first.record, 'Benjamin']);
    const outcomes = [replay(GAMES['skip-bo'], record).standing.outcome, last.standing.outcome];
    expect(host.state.info.results).toMatchObject(outcomes);
    const wins = [0, 1].map((seat) => outcomes.filter(({ winners }) => winners.includes(seat)).length);
    expect(host.state.info.seats.map((seat) => seat.wins ?? 0)).toEqual(wins);
  });

  it('takes a resigned hand from all devices of its player, tells each the loss, and shows it to nobody', async () => {
    const [host, guest] = await pair(url, { game: 'skip-bo', options: { stocks: [30, 5] }, target: 1000 });
    const { id } = host.state.info;
    const [twin, watcher] = [await kept(joinRoom(second, id, { token: host.token })), await kept(joinRoom(second, id))];
    const hand = ({ update }) => update.view.players[0].hand.filter(Boolean);
    const loss = { seat: 0, why: 'resigned', until: 1, forfeited: true };
    expect(hand(twin.state)).toHaveLength(5);
    await host.resign();
    const told = await until(twin, ({ seat }) => seat === null);
    expect([hand(told), told.departure]).toMatchObject([[], loss]);
    await expect(twin.sit()).rejects.toMatchObject({ code: 'resigned' });
    const followed = await new Promise((resolve) => {
      onTestFinished(followSeats(second, [{ room: id, token: host.token }], (...lists) => resolve(lists)));
    });
    expect(followed).toMatchObject([[null], [{ departure: loss, room: { results: [{ winners: [1] }] } }]]);

    await watcher.sit('Cy');
    expect([watcher.state.seat, watcher.state.reserved, hand(watcher.state)]).toEqual([null, 0, []]);
    void playSeat(guest).catch(() => {});
    const { update, setbacks } = await until(watcher, ({ seat }) => seat === 0);
    expect([update.round, update.seat, setbacks]).toEqual([2, 0, 0]);
  });

  it('lets a rematch be withdrawn and declined, and goes on with a bot only when asked again', async () => {
    const players = await pair(url, SHORT, second);
    const [host, guest] = players;
    const [{ standing }] = await Promise.all(players.map((room) => playSeat(room)));
    await host.next();
    await until(host, ({ info }) => info.seats[0].ready);
    await host.decline();
    await host.next();
    await guest.decline();
    const asked = await until(host, ({ info }) => info.seats[1].declined);
    expect([asked.info.match, asked.info.seats[0].ready]).toEqual([1, false]);
    await host.next();
    const { info, departure } = await until(guest, ({ seat }) => seat === null);
    expect([info.seats[1].kind, info.seats[1].name, departure.until]).toEqual(['medium', undefined, 1]);
    expect(info.results).toMatchObject([{ ...standing.outcome, names: ['Ada', 'Ben'] }]);
  });

  it('keeps a slow room and its code when others expire', async () => {
    const brief = await (await storeOf(kind)).serve({ ROOM_IDLE_SECONDS: '2' });
    const slow = (await kept(openRoom(brief.url, { ...TWO, turnSeconds: 86_400 }))).state.info;
    const live = (await kept(openRoom(brief.url, TWO))).state.info;
    const look = () =>
      joinRoom(brief.url, live.id, { watch: true }).then(
        ({ close }) => close(),
        ({ code }) => code,
      );
    await expect.poll(look, { interval: 250 }).toBe('no-room');
    await expect(roomOfCode(brief.url, live.code)).rejects.toMatchObject({ code: 'no-room' });
    expect((await kept(joinRoom(brief.url, await roomOfCode(brief.url, slow.code)))).state.seat).toBe(1);
  });
});

it('closes the seats up on one that is removed, once, and refuses to remove a guest', async () => {
  const { url } = await (await storeOf('disk')).serve();
  const host = await kept(openRoom(url, { game: 'skip-bo', seats: ['easy', 'human', 'hard', 'human'] }));
  const guest = await kept(joinRoom(url, host.state.info.id));
  const table = { seats: ['human', 'hard', 'human'], from: { seats: [1, 2, 3], swaps: 0 } };
  await expect(host.configure({ ...table, from: { seats: [1, 2, 0], swaps: 0 } })).rejects.toMatchObject({
    code: 'seat-taken',
  });
  await expect(host.configure({ ...table, from: { seats: [1, 3, 3], swaps: 0 } })).rejects.toMatchObject({
    code: 'bad-option',
  });
  await Promise.all([host.configure(table), host.configure(table)]);
  const { seat, info } = await until(guest, ({ presence }) => presence?.seats.join() === '0,2');
  expect([seat, info.host, info.swaps, info.unchosen]).toEqual([2, 0, 1, ['stock']]);
});
