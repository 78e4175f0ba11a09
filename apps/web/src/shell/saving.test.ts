import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it, vi } from 'vitest';
import { en } from '../../test/catalogues.js';
import { memoryStore, nearlyWon, openApp, seats } from '../../test/rig.js';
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
const ids = (saves) => saves.map(({ id }) => id);

describe.each([
  ['a friend’s game whose last move was a person’s', (app) => app.openRecord(record('1', 'e8-e6'))],
  ['a new game', (app) => app.open(board('2'))],
  [
    'a new game in which a bot moves first',
    (app) => app.open(newGame({ game: 'skippity', seats: seats('easy', 'human') })),
  ],
])('%s', (_, open) => {
  it('leaves the saved match in its place until a move is made', async () => {
    const store = memoryStore({ 'save/skippity': MINE });
    const app = openApp(store);
    await open(app);
    await app.phase('input');
    expect(reopened(store).unfinished()).toEqual([MINE]);
  });

  it('then puts it on the shelf, from where it is continued', async () => {
    const store = memoryStore({ 'save/skippity': MINE });
    const app = openApp(store);
    await open(app);
    await app.play();
    const newer = reopened(store).latest();
    expect(reopened(store).others()).toEqual([MINE]);

    app.open(savedGame(MINE));
    await app.phase('input');
    expect([reopened(store).latest(), reopened(store).others()]).toEqual([MINE, [newer]]);
  });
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
  await app.openRecord(record('1', 'e8-e6'));
  await app.play();
  const { id } = reopened(store).latest();
  reopened(store).finish({ format: 1, id, record: WON.whole });
  expect([reopened(store).latest(), reopened(store).others()]).toEqual([MINE, []]);
});

it('does not write over a match that a full store has no room to put aside', async () => {
  const store = Object.assign(memoryStore({ 'save/skippity': MINE }), { refuses: /^unfinished/ });
  const app = openApp(store);
  app.open(board('2'));
  await app.play();
  await app.play();
  expect(reopened(store).latest()).toEqual(MINE);
  expect(app.profile.of('skippity').saves.unfinished()).toHaveLength(2);
  expect(app.texts()).toEqual([en['notice.full']]);

  store.refuses = null;
  await app.play();
  expect(ids(reopened(store).others())).toEqual(['mine']);
});

it('gives a message for a damaged save, and keeps its text through any number of later saves', async () => {
  const damaged = '{"format":1,"id":"cut short","record":{"ga';
  const store = Object.assign(memoryStore({ 'save/skippity': damaged }), { refuses: /unreadable/ });
  const app = openApp(store);
  app.open(board('1'));
  await app.play('e8-e6', 'c7-e7');
  expect(store.get('save/skippity')).toBe(damaged);
  expect(app.texts()).toContain(en['notice.unreadable']);

  store.refuses = null;
  await app.play('e7-e5');
  expect(store.get('save/skippity/unreadable/1')).toBe(damaged);
  expect(reopened(store).latest().record.rounds[0].moves).toHaveLength(3);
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
  for (const app of [first, second]) await app.sitAt(savedGame(MINE));
  await second.play('e7-e5');
  learn(store, first);
  expect([first.screen(), first.texts(), second.screen()]).toEqual(['home', [en['notice.otherTab']], 'game']);
  expect(reopened(store).latest().record.rounds[0].moves.at(-1)).toBe('e7-e5');
});

describe('the statistics', () => {
  const wins = (store) => openApp(store).profile.of('skippity').statistics.against('expert').won;

  it('count a game that was dealt here once, even if two tabs finish it', async () => {
    const store = memoryStore();
    for (const id of ['first', 'second', 'first']) {
      const app = openApp(store);
      app.open(savedGame({ format: 1, id, record: WON.record }));
      await app.play(WON.last);
    }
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
      await vi.waitFor(() => expect(app.told.at(-1)).toMatchObject({ type: 'gameover', won: true }));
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
    expect(dailies.on('2030-05-01')).toEqual({ date: '2030-05-01', streak: 5, won: true, scores: WON.scores });
    expect([dailies.on('2030-05-02'), dailies.streak('2030-05-02')]).toEqual([undefined, 5]);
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
    store.texts.clear();
    const app = openApp(store);
    app.open(place);
    await vi.waitUntil(() => app.screen() === 'home');
    expect([app.texts(), store.texts.size]).toEqual([[en['notice.gone']], 0]);
  });
});
