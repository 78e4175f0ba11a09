import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { memoryStore, nearlyWon, openApp, seats } from '../../test/rig.js';
import { bookmarked, keepBookmark } from './bookmark.ts';

const LINK = '?game=skippity&seats=human,human&origin=https://host.test';
const choice = { game: 'skippity', seats: seats('human', 'human'), seed: '1' };

/** A table as its frame loads: it returns to its game, or deals that of its attributes. */
function load(store, table, link = LINK) {
  const app = openApp(store, { table });
  const game = new URLSearchParams(link).get('game') ?? undefined;
  const ticket = bookmarked(app.profile, link, game) ?? (game && { mode: 'free', choice, link });
  if (ticket) app.go(ticket);
  keepBookmark(app, link);
  return {
    ...app,
    moves: () => app.session.value?.table.record().rounds[0].moves,
    saves: app.profile.of('skippity').saves,
  };
}

it('each of two tables keeps its own game, through the other’s moves and a reload', async () => {
  const store = memoryStore();
  const [a, b] = [load(store, 'a'), load(store, 'b')];
  for (const [table, move] of [
    [a, 'e8-e6'],
    [b, 'e3-e5'],
    [a, 'c7-e7'],
  ]) {
    await table.play(move);
    store.announce();
  }
  expect([a.screen.value, b.screen.value, a.texts(), b.texts()]).toEqual(['play', 'play', [], []]);
  const own = [['e8-e6', 'c7-e7'], ['e3-e5']];
  expect([a, b].map(({ saves }) => saves.latest().record.rounds[0].moves)).toEqual(own);
  expect(['a', 'b'].map((name) => load(store, name, `${LINK}&lang=de`).moves())).toEqual(own);
});

it('a new table is not offered another’s game to continue, but lists it as unfinished', async () => {
  const store = memoryStore();
  await load(store, 'a').play('e8-e6');
  const { saves } = load(store, 'b', '');
  expect([saves.latest(), saves.others().length]).toEqual([null, 1]);
  saves.discard(saves.others()[0].id);
  expect(saves.unfinished()).toEqual([]);
});

it('other attributes deal anew, and lose nothing', async () => {
  const store = memoryStore();
  await load(store, 'a').play('e8-e6');
  const other = load(store, 'a', `${LINK}&first=0`);
  expect(other.moves()).toEqual([]);
  await other.play('e3-e5');
  expect(load(store, 'a').moves()).toEqual(['e8-e6']);
});

it.each([
  ['a game', { mode: 'free', choice }],
  ['a daily deal', { mode: 'daily', game: 'skippity', date: '2030-01-01' }],
])('a table with no game of its own returns to %s that was open, and not to one that was left', async (_, ticket) => {
  const store = memoryStore();
  const first = load(store, 'a', '');
  first.go(ticket);
  await first.play();
  const second = load(store, 'a', '');
  expect(second.moves()).toEqual(first.moves());
  second.goHome();
  expect(load(store, 'a', '').screen.value).toBe('home');
});

it('a finished game is followed by a new deal', async () => {
  const [store, { record, last }] = [memoryStore(), nearlyWon(skippity, { seats: seats('human', 'easy') })];
  const first = load(store, 'a');
  await first.openRecord(record);
  await first.play(last);
  expect(load(store, 'a').moves()).toEqual([]);
});

it('a game that an earlier release’s table began is taken up, by one table', () => {
  const record = {
    format: 1,
    game: 'skippity',
    options: {},
    seats: choice.seats,
    rounds: [{ seed: '1', first: 0, moves: ['e8-e6'] }],
  };
  const store = memoryStore({ 'save/skippity': { format: 1, id: 'old', link: LINK, record } });
  expect(['a', 'b'].map((name) => load(store, name, `${LINK}&table=${name}`).moves())).toEqual([['e8-e6'], []]);
});

it.each([
  ['a match under way, days later', { open: true, time: 0 }, 'abc', true],
  ['a match that it could not reach', { open: false, time: 0 }, 'abc', true],
  ['a lobby or a final score, at a reload', { open: true, time: Date.now() }, '', true],
  ['a lobby or a final score, days later', { open: true, time: 0 }, '', false],
  ['a lobby that the player left', { open: false, time: Date.now() }, '', false],
])('a table that opens rooms, last in %s', (_, mark, playing, returns) => {
  const link = '?game=skippity&room=new';
  const store = memoryStore({
    tables: { format: 1, bookmarks: [{ table: 'a', link, room: 'abc', ...mark }] },
    online: { format: 1, playing, rooms: {} },
  });
  expect(bookmarked(openApp(store, { table: 'a' }).profile, link)).toEqual(
    returns ? { mode: 'online', room: 'abc', byLink: true } : undefined,
  );
});
