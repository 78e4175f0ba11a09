import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { planTurn } from '@skiptable/bots';
import { skipBoBot } from '@skiptable/bots/skip-bo';
import { replay, replayMatch, replayRound } from '@skiptable/engine';
import { joinRoom, newToken, openRoom } from '@skiptable/online';
import { playBot } from '@skiptable/online/bot';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { lacks } from '../../../scripts/programs.js';
import { pageFolder } from '../../terminal/test/own-bot-page.js';
import { choose, GAMES, kept, pair, playSeat, STORES, storeOf, until, wire } from '../test/players.js';
import { openStore } from '../test/processes.js';

const TWO = { game: 'skippity', seats: ['human', 'human'] };

describe.each(STORES)('on the %s store', (kind) => {
  let [store, server, url] = [];
  beforeAll(async () => {
    store = await openStore(kind);
    server = await store.serve();
    url = server.url;
  });
  afterAll(() => store.close());

  const serverWith = async (settings) => (await storeOf(kind)).serve(settings);

  it('seats guests in order, gives free seats to bots, and lets latecomers watch', async () => {
    const host = await kept(openRoom(url, { game: 'skip-bo', seats: ['easy', 'human', 'human', 'human'] }));
    const { id, options } = host.state.info;
    const guest = await kept(joinRoom(url, id, { name: '<b>Ben</b>' }));
    expect([host.state.seat, guest.state.seat, options.rules.opening]).toEqual([1, 2, 'one']);
    await expect(guest.start()).rejects.toMatchObject({ code: 'not-host' });
    await expect(host.configure({ seats: ['easy', 'human'] })).rejects.toMatchObject({ code: 'seat-taken' });
    await expect(host.configure({ seats: ['easy', 'human', 'human'], options: { stock: 99 } })).rejects.toThrow(
      /stock/,
    );
    await host.start();
    const late = await kept(joinRoom(url, id));
    const { seat, info, update } = await until(
      late,
      (state) => state.presence?.watchers === 1 && state.update.turn === 1,
    );
    expect([seat, update.legal, late.state.presence.seats]).toEqual([null, [], [1, 2]]);
    expect(info.seats.map((roomSeat) => roomSeat.name ?? roomSeat.kind)).toEqual([
      'easy',
      'human',
      '<b>Ben</b>',
      'medium',
    ]);
    expect(update.view.players.flatMap(({ hand }) => hand).filter(Boolean)).toEqual([]);
    await expect(late.move('end')).rejects.toMatchObject({ code: 'not-seated' });
    guest.close();
    await until(host, ({ presence }) => presence.seats.join() === '1');
  });

  it('keeps skills and faces from the lobby to the record, and plays a bot at its skill', async () => {
    const table = { seats: ['human', 'human', 'hard'], options: { size: 8 } };
    const host = await kept(openRoom(url, { game: 'skippity', ...table, skills: [null, null, 7] }, { face: 'cat' }));
    const guest = await kept(joinRoom(url, host.state.info.id, { face: 'dog' }));
    const looks = (seats) => seats.map(({ kind, skill, face }) => face ?? `${kind} ${skill}`);
    expect(looks(guest.state.info.seats)).toEqual(['cat', 'dog', 'medium 7']);
    await host.configure(table);
    await until(guest, ({ info }) => info.seats[2].kind === 'hard' && !info.seats[2].skill);
    for (const skills of [
      [null, 2, 2],
      [null, null],
    ]) {
      await expect(host.configure({ ...table, skills })).rejects.toMatchObject({ params: { field: 'skills' } });
    }
    await host.configure({ ...table, skills: [null, null, 1.5] });
    await host.rename('Ada');
    await guest.rename('', 'bear');
    await host.swap(1, 2);
    await host.start();
    const [{ record }] = await Promise.all([host, guest].map((room) => playSeat(room)));
    expect([host.state.info.seats, record.seats].map(looks)).toEqual(Array(2).fill(['cat', 'easy 1.5', 'bear']));

    const game = GAMES.skippity;
    const { moves } = record.rounds[0];
    for (const [number, { state, outcome }] of [...replayMatch(game, record)].entries()) {
      const view = game.view(state, 1);
      if (outcome || view.turn !== 1 || view.chain) continue;
      expect(moves[number]).toBe(game.formatMove(planTurn(game, view, { skill: 1.5, seed: String(number) })[0]));
    }
  });

  it('lets the host alone free a seat, and only in the lobby', async () => {
    const host = await kept(openRoom(url, TWO));
    const first = await kept(joinRoom(url, host.state.info.id));
    await expect(first.unseat(0)).rejects.toMatchObject({ code: 'not-host' });
    await host.unseat(1);
    const second = await kept(joinRoom(url, host.state.info.id));
    await host.start();
    expect([second.state.seat, (await until(first, ({ update }) => update)).seat]).toEqual([1, null]);
    await expect(host.unseat(1)).rejects.toMatchObject({ code: 'started' });
  });

  it('lets the host arrange partners, who keep their handicaps and win together', async () => {
    const options = { partners: true, stocks: [5, 6, 7, 8], first: 1, completed: 'restart' };
    const host = await kept(openRoom(url, { game: 'skip-bo', seats: ['human', 'human', 'easy', 'easy'], options }));
    const guest = await kept(joinRoom(url, host.state.info.id));
    await until(host, ({ info }) => !info.seats[1].free);
    await expect(guest.swap(1, 2)).rejects.toMatchObject({ code: 'not-host' });
    await expect(host.swap(1, 4)).rejects.toMatchObject({ code: 'bad-option' });
    // The same request twice, as after a lost answer.
    await Promise.all([host.swap(0, 3), host.swap(0, 3)]);
    const { seat, info } = await until(host, (state) => state.info.swaps && state.presence?.seats.join() === '1,3');
    expect([seat, info.host, info.swaps, info.options.stocks, info.options.first]).toEqual([3, 3, 1, [8, 6, 7, 5], 1]);
    await host.start();
    await expect(host.swap(0, 1)).rejects.toMatchObject({ code: 'started' });
    const [{ record, outcome }] = await Promise.all([host, guest].map((room) => playSeat(room)));
    expect(outcome.winners[1] - outcome.winners[0]).toBe(2);
    expect(replay(GAMES['skip-bo'], record).standing.outcome).toEqual(outcome);
  });

  it('tells somebody who has left the lobby nothing meant for the next in that seat', async () => {
    const host = await kept(openRoom(url, { ...TWO, game: 'skip-bo', options: { first: 1 } }));
    const { ask, frames } = await wire(url);
    await ask('join', { room: host.state.info.id, token: newToken() });
    await ask('leave', {});
    const next = await kept(joinRoom(url, host.state.info.id));
    await host.start();
    expect((await until(next, ({ update }) => update)).update.legal).not.toEqual([]);
    expect((await ask('sync', { seq: 0 })).news).toMatchObject({ seat: null, update: { legal: [] } });
    expect(frames.join()).not.toMatch(/"hand":\[[\d"]/);
  });

  it('plays a match with a bot, releases its record only then, and deals a rematch', async () => {
    const players = await pair(url, {
      game: 'skip-bo',
      seats: ['human', 'human', 'easy'],
      options: { stock: 10 },
      target: 130,
    });
    const records = [];
    players[0].subscribe(({ update }) => update.record && records.push(update.standing.outcome));
    const [{ record, standing }] = await Promise.all(players.map((room) => playSeat(room)));
    expect(records).not.toContain(null);
    expect(replay(GAMES['skip-bo'], record).standing).toEqual(standing);
    expect(record.rounds.slice(0, 2).map(({ first }) => first)).toEqual([0, 1]);
    expect(new Set(record.rounds.map(({ seed }) => seed)).size).toBe(record.rounds.length);
    await Promise.all(players.map((room) => room.next()));
    expect((await until(players[1], ({ info }) => info.match === 2)).update).toMatchObject({
      round: 1,
      standing: { totals: [0, 0, 0] },
    });
  });

  it('resolves a move when the room is closed at the news of it, and rejects one that was not seen made', async () => {
    const [host, guest] = await pair(url);
    host.subscribe(({ update }) => update.number > 0 && host.close());
    await expect(host.move(host.state.update.legal[0])).resolves.toBeUndefined();
    expect(host.state.ended).toMatchObject({ code: 'closed' });

    const { update } = await until(guest, (state) => state.update.legal.length > 0);
    const unanswered = guest.move(update.legal[0]);
    guest.close();
    await expect(unanswered).rejects.toMatchObject({ code: 'closed' });
  });

  describe('a bot in a seat', () => {
    const game = GAMES['skip-bo'];
    const table = { ...TWO, game: game.id, options: { stocks: [5, 5], rules: 'open' } };
    const easy = { bot: skipBoBot, level: 'easy' };

    it('plays every round of a match, and called again asks for a rematch', async () => {
      const rooms = await pair(url, { ...table, target: 55 });
      const [{ outcome, record }, other] = await Promise.all(rooms.map((room) => playBot(room, game, easy)));
      expect([replay(game, record).standing.outcome, other.outcome]).toEqual([outcome, outcome]);
      expect(record.rounds.length).toBeGreaterThan(1);

      const waiting = playBot(rooms[0], game, easy);
      await rooms[1].next();
      await until(rooms[0], ({ update }) => !update.outcome);
      rooms[0].close();
      await expect(waiting).rejects.toMatchObject({ code: 'closed' });
    });

    it('is named with the position when it fails, and is refused without a seat or in another game', async () => {
      const [host] = await pair(url, table);
      const moves = [game.parseMove('d1>b1')];
      const bot = {
        game: game.id,
        *think() {
          yield;
          return { moves };
        },
      };
      await expect(playBot(host, game, { bot })).rejects.toMatchObject({
        code: 'illegal-move',
        bot: 'Ada',
        asked: { view: host.state.update.view },
      });
      const watcher = await kept(joinRoom(url, host.state.info.id));
      await expect(playBot(watcher, game, easy)).rejects.toMatchObject({ code: 'not-seated' });
      await expect(playBot(host, GAMES.skippity, easy)).rejects.toMatchObject({ code: 'wrong-game' });
    });

    it("joins a lobby and plays, by the code on the page of one's own bot", async () => {
      const host = await kept(openRoom(url, { ...table, options: { ...table.options, first: 1 } }));
      const folder = pageFolder(new URL('../node_modules', import.meta.url));
      const running = promisify(execFile)(process.execPath, ['online.js', url, host.state.info.id], { cwd: folder });
      await Promise.race([running, until(host, ({ info }) => info.seats[1].name === 'Mine')]);
      await host.start();
      const [{ stdout }, { outcome }] = await Promise.all([running, playBot(host, game, easy)]);
      expect(stdout).toBe(`Won by seat ${outcome.winners}\n`);
    });
  });

  it("sends a player no hidden card, seed or other seat's token, in any frame of a whole game", async () => {
    const game = GAMES['skip-bo'];
    const host = await kept(openRoom(url, { ...TWO, game: game.id, options: { stock: 10 } }));
    const { socket, ask, frames } = await wire(url);
    await ask('join', { room: host.state.info.id, token: newToken() });
    const answers = [];
    const over = new Promise((resolve) => {
      socket.on('news', ({ update }) => {
        if (update?.outcome) resolve(update);
        else if (update?.legal.length)
          answers.push(ask('move', { number: update.number, move: choose(game.id, update) }));
      });
    });
    await host.start();
    const [{ record }] = await Promise.all([playSeat(host), over]);
    expect((await Promise.all(answers)).filter(({ ok }) => !ok)).toEqual([]);

    const moments = [...replayRound(game, record, 0)];
    const during = frames.slice(
      0,
      frames.findIndex((frame) => frame.includes('"record"')),
    );
    const updates = during.flatMap((frame) =>
      frame.includes('"update"') ? JSON.parse(frame.slice(frame.indexOf('[')))[1].update : [],
    );
    expect(updates).toHaveLength(moments.length - 1);
    for (const { number, view, events, legal, turn, ...rest } of updates) {
      expect(view).toEqual(game.view(moments[number].state, 1));
      expect(
        [view.draw, view.players[0].hand, ...view.players.map(({ stock }) => stock.slice(0, -1))]
          .flat()
          .filter(Boolean),
      ).toEqual([]);
      expect(
        events
          .filter(({ type, seat }) => type === 'draw' && seat === 0)
          .flatMap(({ cards }) => cards)
          .filter(Boolean),
      ).toEqual([]);
      expect(turn === 1 || legal.length === 0).toBe(true);
      expect(Object.keys(rest).sort()).toEqual(['cause', 'last', 'moves', 'outcome', 'round', 'seat', 'standing']);
    }
    // Seeds, tokens and their hashes are all long runs of hexadecimal digits.
    expect(during.join()).not.toMatch(/[0-9a-f]{32}|seed|random/);
    expect(frames.join()).not.toContain(host.token);
    expect(server.lines.join()).not.toMatch(/[0-9a-f]{32}/);
  });

  it('is changed by no move that is out of turn, for another seat, stale or malformed, and counts a repeat once', async () => {
    const [host, guest] = await pair(url);
    const [mover, other] = [await wire(url), await wire(url)];
    const room = host.state.info.id;
    const { news } = await mover.ask('join', { room, token: host.token });
    await other.ask('join', { room, token: guest.token });
    const [move, second] = news.update.legal;
    const codes = await Promise.all([
      other.ask('move', { number: 0, move }),
      other.ask('move', { number: 0, move, seat: 0 }),
      mover.ask('move', { number: 5, move }),
      mover.ask('move', { number: 0, move: 'a1-a3' }),
      mover.ask('move', { number: 0, move: 'gibberish' }),
      mover.ask('move', null),
      mover.ask('constructor', {}),
      mover.ask('move', { number: 0, move: 'x'.repeat(3000) }),
      (await wire(url)).ask('move', { number: 0, move }),
    ]);
    expect(codes.map(({ code }) => code).join(' ')).toBe(
      'not-your-turn bad-request stale landing-taken bad-move bad-request bad-request too-large not-joined',
    );
    expect(await mover.ask('sync', { seq: news.seq })).toEqual({ ok: true });

    const replies = await Promise.all(
      [move, move.toUpperCase(), second].map((text) => mover.ask('move', { number: 0, move: text })),
    );
    expect(replies.map(({ ok, code }) => code ?? ok)).toEqual([true, true, 'stale']);
    expect((await mover.ask('sync', { seq: 0 })).news).toMatchObject({ seq: news.seq + 1, update: { number: 1 } });
  });

  it('has a bot play for somebody who is away past the turn time, until they return', async () => {
    const [host, guest] = await pair(url, { turnSeconds: 3, options: { first: 1 } });
    guest.close();
    expect((await until(host, ({ update }) => update.turn === 0)).info.seats[1].away).toBe(true);
    const again = await kept(joinRoom(url, host.state.info.id, { token: guest.token }));
    expect(again.state).toMatchObject({
      seat: 1,
      info: { seats: [{}, { away: false }] },
      update: { view: host.state.update.view },
    });
  });

  it('passes on a fixed emote, but not a flood of them', async () => {
    const [host, guest] = await pair(url);
    const heard = new Promise((resolve) => guest.onEmote(resolve));
    const sent = await Promise.allSettled(Array.from({ length: 20 }, () => host.emote('nice')));
    expect(await heard).toEqual({ seat: 0, emote: 'nice' });
    expect(sent.at(-1).reason.code).toBe('too-fast');
  });

  it('refuses by name what is past its limits', async () => {
    const limits = {
      REQUESTS_A_SECOND: '2',
      ROOMS_AN_HOUR: '1',
      CONNECTIONS_PER_ADDRESS: '2',
      ALLOWED_ORIGINS: 'https://friend.test/',
    };
    const small = await serverWith(limits);
    const from = (origin) => wire(small.url, { extraHeaders: { origin } });
    await expect(from('https://stranger.test')).rejects.toMatchObject({ code: 'bad-origin' });
    await expect(wire(small.url, { auth: { version: 2 } })).rejects.toMatchObject({ code: 'bad-version' });
    const [first, second] = [await from('https://friend.test'), await from(small.url.slice(0, -1))];
    await expect(openRoom(small.url, TWO)).rejects.toMatchObject({ code: 'too-many-connections' });

    const opening = { ...TWO, token: newToken() };
    const [made, again] = [await first.ask('open', opening), await first.ask('open', opening)];
    expect(again.news.room).toEqual(made.news.room);
    expect(await first.ask('open', { ...TWO, token: newToken() })).toMatchObject({ code: 'too-many-rooms' });
    expect(await second.ask('rename', { name: 'x'.repeat(21) })).toMatchObject({
      code: 'bad-request',
      params: { field: 'name' },
    });
    const flood = await Promise.all(Array.from({ length: 30 }, () => second.ask('back', {})));
    expect(flood.at(-1).code).toBe('too-fast');
    second.socket.emit('rename', { name: 'x'.repeat(70_000) });
    await once(second.socket, 'disconnect');
  });

  it('lets an idle room expire', async () => {
    const brief = await serverWith({ ROOM_IDLE_SECONDS: '2' });
    const host = await kept(openRoom(brief.url, TWO));
    expect((await until(host, ({ ended }) => ended)).ended.code).toBe('no-room');
    await expect(joinRoom(brief.url, host.state.info.id)).rejects.toMatchObject({ code: 'no-room' });
  });

  it.skipIf(lacks('signals'))('gives its health and version, logs JSON, and stops cleanly', async () => {
    const own = await serverWith();
    expect(await (await fetch(`${own.url}health`)).json()).toEqual({
      ok: true,
      version: expect.stringMatching(/^\d+\.\d+\.\d+$/),
    });
    await pair(own.url, { seats: ['human', 'human', 'expert'], options: { first: 2 } });
    expect(await own.kill('SIGTERM')).toBe(0);
    expect(own.lines.map((line) => JSON.parse(line).event)).toEqual(['listening', 'room-opened', 'stopped']);
  });
});

it.each([
  [{ PORT: 'eighty' }, /PORT must be a whole number/],
  [{ ALLOWED_ORIGINS: 'example.com' }, /ALLOWED_ORIGINS must list origins/],
])('does not start with the setting %j, and names it', async (settings, cause) => {
  const store = await storeOf('disk');
  await expect(store.serve(settings)).rejects.toThrow(cause);
});
