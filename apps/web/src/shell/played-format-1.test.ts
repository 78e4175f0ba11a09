// Each store was written by a release of format 1 as it was played, and has what that release's screens showed.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { en } from '../../test/catalogues.js';
import { carry, fileOf, load, movesIn, shownBy, sit } from '../../test/progress.js';
import { memoryStore, openApp } from '../../test/rig.js';
import oldest from '../../test-data/played-0746250.json';
import latest from '../../test-data/played-a1749e0.json';
import { newGame, savedGame } from '../app/routes.ts';
import { totalStars } from '../features/journey/games.ts';
import { allTrophies } from '../features/journey/trophies/trophies.ts';
import { strengthsIn } from '../games/line-up.ts';
import { appGame } from '../games/registry.ts';
import { indexedStore } from '../platform/portals/indexed-store.ts';
import { oneTextStore } from '../platform/portals/one-text-store.ts';

const GAMES = ['skippity', 'skip-bo'];
const ROWS = { Easy: 'frog', Medium: 'otter', Hard: 'fox' };
const FILE = readFileSync(new URL('../../test-data/progress-a1749e0.json', import.meta.url), 'utf8');

function expectAsShown(app, { today, shown }) {
  const now = shownBy(app, today);
  const each = (figure) => Object.fromEntries(GAMES.map((game) => [game, figure(now[game], game)]));
  const rowsShown = (game) =>
    Object.entries(shown.statistics[game]).flatMap(([row, [played, won, streak, longest, best]]) =>
      played ? [[ROWS[row] ?? row.toLowerCase(), { played, won, streak, longest, best: best ?? 0 }]] : [],
    );
  expect(each(({ statistics }) => statistics)).toEqual(each((_, game) => Object.fromEntries(rowsShown(game))));
  expect(each(({ daily }) => daily.streak)).toEqual(shown.dailyStreak);
  expect(each(({ unfinished }) => unfinished.filter(({ date, stage }) => !date && !stage).length)).toEqual(
    shown.unfinished,
  );
  if (!shown.trophies) return;
  const trophies = allTrophies(app.profile).map(({ id, feat, count }) => {
    const done = now.feats[feat] ?? 0;
    return [en[`journey.trophy.${id}`], done >= count || `${done}/${count}`];
  });
  expect({
    strength: each((_, game) => expect.stringContaining(strengthsIn(appGame(game), app.profile).at(-1).toFixed(1))),
    finishedGames: each(({ finished }) => finished.length),
    stars: totalStars(app.profile),
    trophies: Object.fromEntries(trophies),
    puzzlesSolved: now.skippity.puzzles.solved + now['skip-bo'].puzzles.solved,
    puzzleStreak: each(({ puzzles }) => puzzles.streak),
  }).toEqual({ ...shown, statistics: undefined, dailyStreak: undefined, unfinished: undefined });
}

/** The old tab writes what it has changed. */
function playOn(store, { first, later }) {
  for (const [key, text] of Object.entries(later.store)) if (text !== first.store[key]) store.set(key, text);
}

describe.each([
  ['0746250', oldest],
  ['a1749e0', latest],
])('what %s stored', (_, played) => {
  const { first, later } = played;

  it.each([first, later])('opens as it was shown, at each visit', async (moment) => {
    const store = memoryStore(moment.store);
    const app = openApp(store);
    expectAsShown(app, moment);
    const stored = new Map(store.texts);
    expectAsShown(openApp(store), moment);
    expect([store.texts, await Promise.resolve().then(app.texts)]).toEqual([stored, []]);
  });

  it('opens from a portal’s saves that arrive late', async () => {
    const { store, attach } = oneTextStore();
    const app = openApp(store);
    await attach(
      async () => JSON.stringify({ format: 1, items: later.store }),
      async () => {},
    );
    expectAsShown(app, later);
  });

  it('opens from a portal that cannot list its keys', () => {
    const { get, set, remove } = memoryStore(later.store);
    for (const _ of [1, 2])
      expectAsShown(openApp(indexedStore({ getItem: get, setItem: set, removeItem: remove })), later);
  });

  it('takes in what its tab writes afterwards, once, in an open page and at the next visit', () => {
    const [store, closed] = [memoryStore(first.store), memoryStore(first.store)];
    const tabs = [openApp(store), openApp(store)];
    openApp(closed);
    for (const one of [store, closed]) playOn(one, played);
    for (const _ of [1, 2]) store.announce();
    for (const app of [...tabs, openApp(store), openApp(closed), openApp(closed)]) expectAsShown(app, later);
  });

  it('takes a choice that its tab makes later, and keeps one that its tab only writes again', () => {
    const store = memoryStore(first.store);
    openApp(store).choose({ muted: false });
    playOn(store, played);
    const { preferences } = openApp(store).profile;
    expect([preferences.get('speed'), preferences.get('muted')]).toEqual(['slow', false]);
  });

  it('counts once a game that both releases finish, and adds up those that only one does', () => {
    const store = memoryStore(first.store);
    const app = openApp(store);
    const total = ({ profile }) =>
      Object.values(shownBy({ profile }, later.today)['skip-bo'].statistics).reduce((sum, row) => sum + row.played, 0);
    sit(app, savedGame(app.profile.of('skip-bo').saves.latest())).play();
    sit(app, newGame({ game: 'skip-bo', seats: [{ kind: 'human' }, { kind: 'easy' }], options: { stock: 10 } })).play();
    playOn(store, played);
    expect(total(openApp(store))).toBe(total(openApp(memoryStore(later.store))) + 1);
  });

  it('goes to another device and back in a file, and nothing doubles', () => {
    const [here, there] = [openApp(memoryStore(later.store)), openApp()];
    carry(here, there);
    carry(there, here);
    for (const app of [here, there]) expectAsShown(app, later);
  });
});

it.each([
  ['an empty device', {}],
  ['the device that saved it', latest.later.store],
  ['that device as it was earlier', latest.first.store],
])('a file that a1749e0 saved opens as it was shown on %s, however often', (_, things) => {
  const app = openApp(memoryStore(things));
  load(app, FILE);
  expectAsShown(app, latest.later);
  const once = fileOf(app);
  load(app, FILE);
  expect(fileOf(app)).toBe(once);
});

it('keeps the seat, the stage’s help and the moves that a1749e0 stored', () => {
  const { store } = latest.first;
  const { profile } = openApp(memoryStore(store));
  const [{ rooms }, [stage]] = [JSON.parse(store.online), JSON.parse(store['stages/skippity']).saves];
  expect(Object.fromEntries(profile.seats.listed().map(({ room, token }) => [`room ${room}`, token]))).toEqual(rooms);
  const { journey, saves } = profile.of('skippity');
  expect([journey.tryAt(4).label.helped, movesIn(journey.tryAt(4))]).toEqual([true, movesIn(stage)]);
  expect(saves.latest().record).toEqual(JSON.parse(store['save/skippity']).record);
});

it('does not bring back a game whose id format 1 had forgotten, if it has the replay', () => {
  const { first, later } = latest;
  const forgetful = { ...JSON.parse(later.store['statistics/skip-bo']), counted: [] };
  const app = openApp(memoryStore({ ...later.store, 'statistics/skip-bo': forgetful }));
  load(
    app,
    JSON.stringify({ ...JSON.parse(FILE), items: { 'save/skip-bo': JSON.parse(first.store['save/skip-bo']) } }),
  );
  expect(app.profile.of('skip-bo').saves.unfinished()).toHaveLength(later.shown.unfinished['skip-bo']);
});

describe('a tab of a1749e0', () => {
  const change = (store, key, edit) => store.set(key, JSON.stringify(edit(JSON.parse(store.get(key)))));
  const freeGames = (store) => openApp(store).profile.of('skip-bo').saves.unfinished().map(movesIn);

  it('that takes moves back leaves one game, as it now stands', () => {
    const store = memoryStore(latest.first.store);
    const [own, other] = freeGames(store);
    const rounds = ([round]) => [{ ...round, moves: own.slice(0, -2) }];
    change(store, 'save/skip-bo', (save) => ({
      ...save,
      record: { ...save.record, rounds: rounds(save.record.rounds) },
    }));
    expect(freeGames(store)).toEqual([own.slice(0, -2), other]);
  });

  it.each([
    [0, 1],
    [2, 2],
  ])('that deletes a game in which this release has made %i moves leaves %i', (moves, left) => {
    const store = memoryStore(latest.first.store);
    const app = openApp(store);
    sit(app, savedGame(app.profile.of('skip-bo').saves.unfinished()[1])).play(moves);
    change(store, 'unfinished/skip-bo', (list) => ({ ...list, saves: [] }));
    expect(freeGames(store)).toHaveLength(left);
  });
});
