import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it, vi } from 'vitest';
import { en } from '../../test/catalogues.js';
import { memoryStore, nearlyWon, openApp, saved, seats } from '../../test/rig.js';
import { newGame, savedGame } from '../app/routes.ts';

const PEOPLE = seats('human', 'human');
const board = (seed) => newGame({ game: 'skippity', seats: PEOPLE, seed });
const record = (seed, ...moves) => ({
  format: 1,
  game: 'skippity',
  options: {},
  seats: PEOPLE,
  rounds: [{ seed, first: 0, moves }],
});
const MINE = { format: 1, id: 'mine', record: record('1', 'e8-e6', 'c7-e7') };
const WON = nearlyWon(skippity, { seats: seats('human', 'expert') });

/** What a page that is opened now would find. */
const reopened = (store) => openApp(store).profile.of('skippity').saves;
const ids = (saves) => saves.map(({ label }) => label.id);

describe.each([
  ['a new game', () => board('2')],
  ['a new game in which a bot moves first', () => newGame({ game: 'skippity', seats: seats('easy', 'human') })],
])('%s', (_, route) => {
  it('leaves the saved match to be continued until a move is made', async () => {
    const store = memoryStore({ 'save/skippity': MINE });
    const app = openApp(store);
    app.open(route());
    await app.phase('input');
    expect([ids(reopened(store).listed()), reopened(store).latest().record]).toEqual([['mine'], MINE.record]);
  });

  it('then takes its place, until that is continued', async () => {
    // The order must hold however little time passes between the saves.
    vi.spyOn(Date, 'now').mockReturnValue(Date.now());
    const [store, newer] = [memoryStore({ 'save/skippity': MINE }), route()];
    const app = openApp(store);
    app.open(newer);
    await app.play();
    expect(ids(reopened(store).listed())).toEqual([newer.label.id, 'mine']);

    app.open(saved('mine', MINE.record));
    await app.phase('input');
    expect(ids([reopened(store).latest(), ...reopened(store).listed()])).toEqual(['mine', 'mine', newer.label.id]);
  });
});

it('keeps a friend’s game before any move, beside the player’s own, and once however often it is opened', async () => {
  const [store, friends] = [memoryStore({ 'save/skippity': MINE }), record('1', 'e3-e5')];
  for (const _ of ['visit', 'reload']) {
    const app = openApp(store);
    await app.openRecord(friends);
    await app.phase('input');
  }
  expect(reopened(store).listed()).toMatchObject([
    { label: { shared: true }, record: friends },
    { record: MINE.record },
  ]);
});

it('keeps every begun match, and none in which nobody moved', async () => {
  const app = openApp();
  for (const seed of ['1', '2', '3', '4']) {
    app.open(board(seed));
    await (seed === '2' ? app.phase('input') : app.play());
  }
  const saves = app.profile.of('skippity').saves.unfinished();
  expect(saves.map(({ record }) => record.rounds[0].seed)).toEqual(['4', '3', '1']);
});

it('offers the match that made way again once the later one is finished', async () => {
  const store = memoryStore({ 'save/skippity': MINE });
  const app = openApp(store);
  await app.openRecord(WON.record);
  await app.play(WON.last);
  expect(ids([reopened(store).latest(), ...reopened(store).listed()])).toEqual(['mine', 'mine']);
});

it('loses no match to a store that is full for a while', async () => {
  const store = memoryStore({ 'save/skippity': MINE });
  const app = openApp(store);
  store.refuses = /./;
  app.open(board('2'));
  await app.play();
  await app.play();
  expect(ids(reopened(store).listed())).toEqual(['mine']);
  expect(app.profile.of('skippity').saves.unfinished()).toHaveLength(2);
  expect(app.texts()).toEqual([en['notice.full']]);

  store.refuses = null;
  await app.play();
  expect(reopened(store).listed()).toHaveLength(2);
});

it('gives a message for a damaged save of format 1, and keeps its text', async () => {
  const damaged = '{"format":1,"id":"cut short","record":{"ga';
  const store = memoryStore({ 'save/skippity': damaged });
  const app = openApp(store);
  app.open(board('1'));
  await app.play('e8-e6', 'c7-e7');
  expect([store.get('save/skippity'), app.texts()]).toEqual([damaged, [en['notice.unreadable']]]);
  expect(reopened(store).latest().record.rounds[0].moves).toHaveLength(2);
});

it('saves an undo too, with the bot’s reply taken back', async () => {
  const store = memoryStore();
  const app = openApp(store);
  app.open(newGame({ game: 'skippity', seats: seats('human', 'easy'), seed: '1' }));
  await app.play('e8-e6');
  app.session.value.table.send({ type: 'undo' });
  expect(reopened(store).latest().record.rounds[0].moves).toEqual([]);
});

it('continues a match between its rounds, and within the next', async () => {
  const { record, last, scores } = nearlyWon(skipBo, { seats: PEOPLE, options: { stock: 10 }, target: 500 });
  const store = memoryStore({ 'save/skip-bo': { format: 1, id: 'match', record } });
  function resume() {
    const app = openApp(store);
    app.open(savedGame(app.profile.of('skip-bo').saves.latest()));
    return app;
  }
  await resume().play(last);
  const between = resume();
  await between.phase('scoring');
  between.send({ type: 'next' });
  const { update } = await between.phase('handover');
  expect((await resume().phase('handover')).update).toMatchObject({
    round: 2,
    view: update.view,
    standing: { totals: scores },
  });
});

it.each([
  ['is told of it', ({ announce }) => announce()],
  ['tries to save', (_, app) => app.session.value.table.send({ type: 'move', move: 'end' })],
])('a tab whose match another has taken further steps aside when it %s, and no move is lost', async (_, learn) => {
  const store = memoryStore({ 'save/skippity': MINE });
  const [first, second] = [openApp(store), openApp(store)];
  for (const app of [first, second]) await app.sitAt(saved('mine', MINE.record));
  await second.play('e7-e5');
  learn(store, first);
  expect([first.screen(), first.texts(), second.screen()]).toEqual(['home', [en['notice.otherTab']], 'game']);
  expect(reopened(store).latest().record.rounds[0].moves.at(-1)).toBe('e7-e5');
});

describe('the statistics', () => {
  const wins = (store) => openApp(store).profile.of('skippity').statistics.against('owl').won;

  it('count a game that was dealt here once, even if two tabs finish it', async () => {
    const store = memoryStore();
    const tabs = ['first', 'second', 'first'].map((id) => [openApp(store), id]);
    for (const [app, id] of tabs) await app.sitAt(saved(id, WON.record));
    for (const [app] of tabs.slice(0, 2)) await app.play(WON.last);
    tabs[2][0].session.value.table.send({ type: 'move', move: WON.last });
    await vi.waitUntil(() => tabs[2][0].screen() === 'home', 30_000);
    expect(wins(store)).toBe(2);
  });

  it('never count a shared game, even one that was saved and continued', async () => {
    const store = memoryStore();
    for (const continued of [false, true, false]) {
      let app = openApp(store);
      await app.openRecord(WON.record);
      await app.phase('input');
      if (continued) {
        app = openApp(store);
        app.open(savedGame(reopened(store).latest()));
      }
      await app.play(WON.last);
      await vi.waitFor(() => expect(app.told.at(-1)).toMatchObject({ type: 'gameover', won: true }), 30_000);
    }
    expect(wins(store)).toBe(0);
  });
});

describe('a daily deal', () => {
  const daily = (date) => ({ name: 'daily', game: 'skip-bo', date });

  it('is the same for everybody that day, another on the next, and has no undo', async () => {
    const updates = [];
    for (const date of ['2030-05-01', '2030-05-01', '2030-05-02']) {
      const app = openApp();
      app.open(daily(date));
      updates.push((await app.phase('input')).update);
      await app.play();
      expect(app.now().update.canUndo).toBe(false);
    }
    expect(updates[1]).toEqual(updates[0]);
    expect(updates[2].view).not.toEqual(updates[0].view);
  });

  it('outlives the next day’s, and counts for its own day', async () => {
    const store = memoryStore({
      'daily/skippity': { format: 1, id: 'daily/2030-05-01', date: '2030-05-01', record: WON.record },
      'daily-result/skippity': { format: 1, date: '2030-04-30', streak: 4, won: false, scores: [3, 5] },
    });
    const app = openApp(store);
    app.open({ name: 'daily', game: 'skippity', date: '2030-05-02' });
    await app.phase('input');
    app.open({ name: 'daily', game: 'skippity', date: '2030-05-01' });
    await app.play(WON.last);
    const { dailies } = openApp(store).profile.of('skippity');
    expect(dailies.resultOf({ date: '2030-05-01' })).toMatchObject({ won: true, scores: WON.scores });
    expect([dailies.resultOf({ date: '2030-05-02' }), dailies.state('2030-05-02').streak]).toEqual([undefined, 5]);
  });
});

describe.each([
  ['a game', () => board('1')],
  ['a daily deal', () => ({ name: 'daily', game: 'skippity', date: '2030-05-01' })],
  ['a stage', () => ({ name: 'stage', game: 'skippity', stage: 5 })],
])('a reload in %s', (_, route) => {
  async function begin(store) {
    const app = openApp(store);
    await app.sitAt(route());
    await app.play();
    return app;
  }
  const recordIn = (app) => app.session.value.table.record();
  const placeOf = (app) => JSON.parse(JSON.stringify(app.place.value.route));

  async function reload(store, place) {
    const app = openApp(store);
    await app.sitAt(place);
    return app;
  }

  it.each([
    ['is full', null],
    ['has refused from the start', /./],
  ])('keeps every move where the store %s', async (_, refuses) => {
    const store = Object.assign(memoryStore(), { refuses });
    const app = await begin(store);
    store.refuses = /./;
    await app.play();
    expect(recordIn(await reload(store, placeOf(app)))).toEqual(recordIn(app));
  });

  it('goes on from where another tab has taken it', async () => {
    const store = memoryStore();
    const place = placeOf(await begin(store));
    const other = await reload(store, place);
    await other.play();
    expect(recordIn(await reload(store, place))).toEqual(recordIn(other));
  });

  it('does not bring it back once another tab has ended it', async () => {
    const store = memoryStore();
    const place = placeOf(await begin(store));
    const { saves } = openApp(store).profile.of('skippity');
    saves.end(saves.all()[0].label, saves.all()[0]);
    const app = openApp(store);
    app.open(place);
    await vi.waitUntil(() => app.screen() === 'home', 30_000);
    expect([app.texts(), reopened(store).all()]).toEqual([[en['notice.gone']], []]);
  });
});
