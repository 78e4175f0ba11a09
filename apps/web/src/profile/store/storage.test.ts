import { botSeat } from '@skiptable/engine';
import { describe, expect, it, vi } from 'vitest';
import { en } from '../../../test/catalogues.js';
import { carry, dice, fileOf, load, movesIn, shownBy, sit } from '../../../test/progress.js';
import { memoryStore, openApp, saved } from '../../../test/rig.js';
import { newGame, savedGame } from '../../app/routes.ts';
import { addDays } from '../calendar.ts';
import { newId } from '../ids.ts';
import { ENDED } from '../kinds.ts';
import { entry } from './entries.ts';

const game = () => newGame({ game: 'skippity', seats: [{ kind: 'human' }, botSeat(2)], options: { size: 8 } });
const keysOf = (store, kind) => store.keys().filter((key) => key.includes(`/${kind}/`));
const lines = (app) => app.profile.of('skippity').saves.unfinished().map(movesIn);
const told = (app) => Promise.resolve().then(app.texts);

describe('two tabs', () => {
  /** Each has its own copy of the store, as browsers do, until `meet` lets the writes of both through. */
  function apart(first = () => {}) {
    const shared = memoryStore();
    first(openApp(shared));
    const stores = [1, 2].map(() => memoryStore(Object.fromEntries(shared.texts)));
    function meet() {
      const before = new Map(shared.texts);
      for (const { texts } of stores) {
        for (const key of before.keys()) if (!texts.has(key)) shared.remove(key);
        for (const [key, text] of texts) if (text !== before.get(key)) shared.set(key, text);
      }
      for (const store of stores) {
        store.texts.clear();
        for (const [key, text] of shared.texts) store.set(key, text);
        store.announce();
      }
      return openApp(memoryStore(Object.fromEntries(shared.texts)));
    }
    return { tabs: stores.map((store) => openApp(store)), meet };
  }

  it('that move in different games at the same moment keep both', () => {
    const { tabs, meet } = apart();
    const tables = tabs.map((tab, i) => sit(tab, game(), dice(i)).play(4));
    meet();
    for (const table of tables) table.play(2);
    expect(lines(meet()).toSorted()).toEqual(tables.map((table) => movesIn({ record: table.record() })).toSorted());
  });

  it('that finish games at the same moment count both', () => {
    const { tabs, meet } = apart();
    for (const [i, tab] of tabs.entries()) sit(tab, game(), dice(i)).play();
    expect(meet().profile.of('skippity').statistics.against('wren').played).toBe(2);
  });

  it('that take one game two ways at the same moment keep both ways', () => {
    const { tabs, meet } = apart((app) => sit(app, game()).play(4));
    for (const [i, tab] of tabs.entries())
      sit(tab, savedGame(tab.profile.of('skippity').saves.latest()), dice(i + 5)).play(6);
    meet();
    expect(lines(meet()).map(({ length }) => length)).toEqual([10, 10]);
  });
});

it('reads and writes as much for a move, whatever else is stored', () => {
  const costs = [0, 12].map((others) => {
    const store = memoryStore();
    const app = openApp(store);
    for (let i = 0; i < others; i++) sit(app, game(), dice(i)).play(i % 2 ? 10 : Infinity);
    const table = sit(app, saved('a', sit(openApp(), game()).play(5).record()));
    const [get, set, keys] = ['get', 'set', 'keys'].map((call) => vi.spyOn(store, call));
    table.play(1);
    return [get.mock.calls, set.mock.calls.map(([key, text]) => [key, text.length]), keys.mock.calls];
  });
  expect(costs[1]).toEqual(costs[0]);
  expect(costs[0][1]).toHaveLength(1);
});

describe('what a newer release has stored', () => {
  const add = (store, key, more) => store.set(key, JSON.stringify({ ...JSON.parse(store.get(key)), ...more }));

  it('keeps its fields when this one saves after it, and they go along in a file', () => {
    const store = memoryStore();
    const app = openApp(store);
    const table = sit(app, game()).play(2);
    app.choose({ muted: true });
    const keys = [keysOf(store, 'match')[0], '2/me/preference/muted'];
    for (const key of keys) add(store, key, { novelty: [1] });
    table.play(2);
    app.choose({ muted: false });
    const other = memoryStore();
    carry(app, openApp(other));
    for (const { get } of [store, other]) expect(keys.map((key) => JSON.parse(get(key)).novelty)).toEqual([[1], [1]]);
    expect(lines(openApp(other))[0]).toHaveLength(4);
  });

  it('is never written over, where this one cannot read it, and goes along in a file', async () => {
    const newer = {
      '2/me/preference/muted': '{"format":3,"level":4}',
      '2/me/friend/ada': '{"format":2,"score":3}',
      '2/me/preference/language': '{"at":5,"format":2,"value":"tlh"}',
    };
    const [store, other] = [memoryStore(newer), memoryStore()];
    const app = openApp(store);
    app.choose({ muted: true });
    for (const _ of [1, 2]) carry(app, openApp(other));
    expect(Object.fromEntries(store.texts)).toMatchObject(newer);
    expect([...other.texts.values()].toSorted()).toEqual([...store.texts.values()].toSorted());
    for (const one of [store, other])
      expect(openApp(one).profile.settings.now.value).toMatchObject({ muted: true, language: undefined });
    expect(await told(app)).toEqual([]);
  });
});

it('tells of a damaged text once, and keeps it', async () => {
  const damaged = '{"format":2,"versions":[{"ga';
  const store = memoryStore({ '2/me/match/skippity/a': damaged });
  expect([await told(openApp(store)), await told(openApp(store))]).toEqual([[en['notice.unreadable']], []]);
  expect([...store.texts.values()]).toEqual([damaged]);
});

describe('a full store', () => {
  function filled() {
    const store = memoryStore();
    const app = openApp(store);
    for (let i = 0; i < 6; i++) sit(app, game(), dice(i)).play();
    app.profile.seats.keepToken('room', 'token');
    store.room = store.size();
    return { store, app };
  }

  it('lets its oldest replays go for a game and its result, and says nothing', async () => {
    const { store, app } = filled();
    const replays = app.profile.of('skippity').results.replays();
    sit(app, game(), dice(7)).play();
    sit(app, game(), dice(8)).play(20);
    const { skippity, seats } = shownBy(openApp(store), '2030-01-01');
    expect([skippity.statistics.wren.played, skippity.unfinished.length, seats.length, await told(app)]).toEqual([
      7,
      1,
      1,
      [],
    ]);
    expect(skippity.finished.length).toBeLessThan(7);
    expect(skippity.finished.slice(1)).toEqual(replays.slice(0, skippity.finished.length - 1));
  });

  it('keeps a game until its result is stored, and says that it is full', async () => {
    const store = Object.assign(memoryStore(), { refuses: /result/ });
    const app = openApp(store);
    const moves = movesIn({ record: sit(app, game()).play().record() });
    expect([lines(app), lines(openApp(store)), await told(app)]).toEqual([
      [],
      [moves.slice(0, -1)],
      [en['notice.full']],
    ]);
    store.refuses = null;
    app.choose({ muted: true });
    const { unfinished, statistics } = shownBy(openApp(store), '2030-01-01').skippity;
    expect([unfinished, statistics.wren.played]).toEqual([[], 1]);
  });

  it('is not said to have taken a file', async () => {
    const app = openApp(Object.assign(memoryStore(), { room: 300 }));
    await app.openText(fileOf(filled().app));
    expect(app.texts()).toContain(en['progress.notStored']);
    expect(app.texts()).not.toContain(en['progress.loaded']);
  });
});

describe('a daily deal, a daily puzzle and a free game, in both games on every day,', () => {
  /** Real games of both kinds, whose results and replays stand for those of all the other days. */
  function samples() {
    const app = openApp();
    for (const id of ['skippity', 'skip-bo']) {
      for (let i = 0; i < 25; i++)
        sit(app, newGame({ game: id, seats: [{ kind: 'human' }, botSeat(3)] }), dice(i)).play();
    }
    return app;
  }

  let sampled;

  /** A week at a time. */
  function playDays({ profile }, days) {
    const { roll } = dice(days);
    const week = [];
    for (let day = 0; day < days; day++) {
      const date = addDays('2020-01-01', day);
      for (const id of ['skippity', 'skip-bo']) {
        const score = () => (id === 'skippity' ? roll(12) : 5 * roll(30));
        const result = (rival) => ({
          at: Date.parse(date) + roll(86e6),
          won: roll(2) > 0,
          best: score(),
          rivals: [rival],
        });
        const [free, daily] = [`${id}/${newId()}`, `${id}/daily/${date}`];
        week.push(
          ...[free, daily].map((match) => entry('me', 'match', match, ENDED)),
          entry('me', 'result', free, result(1 + roll(90) / 10)),
          entry('me', 'result', daily, { ...result(8.4), scores: [score(), score()] }),
          entry('me', 'puzzle', `${id}/h-${roll(240)}`, { mark: 1 + roll(3) }),
          entry('me', 'day', `${id}/${date}`, { misses: roll(3), hints: roll(2), end: 'solved' }),
        );
      }
      if (day % 7 === 6 || day === days - 1) profile.storage.merge(week.splice(0));
    }
  }

  it.each([
    [365, 250_000],
    [3653, 1_048_576],
  ])(
    'take for %i days less than %i bytes, and all of it opens',
    (days, most) => {
      const store = memoryStore();
      const app = openApp(store);
      sampled ??= fileOf(samples());
      load(app, sampled);
      playDays(app, days);
      // As JSON, with the prefix of the browser's keys, or the list of them that a portal needs.
      const bytes = JSON.stringify([Object.fromEntries(store.texts), store.keys()]).length;
      expect(bytes).toBeLessThan(most);
      const { skippity } = shownBy(openApp(store), addDays('2020-01-01', days));
      const played = Object.values(skippity.statistics).reduce((sum, row) => sum + row.played, 0);
      expect([played, skippity.daily.streak, skippity.puzzles.streak, skippity.finished.length]).toEqual([
        2 * days + 25,
        days,
        days,
        25,
      ]);
    },
    120_000,
  );
});
