import { readFileSync } from 'node:fs';
import { replay } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { memoryStore } from '../../test/rig.js';
import examples from '../../test-data/store-format-1.json';
import additions from '../../test-data/store-format-1-additions.json';
import laterAdditions from '../../test-data/store-format-1-tables.json';
import { checkShared } from '../games/shared-game.ts';
import { readJson } from '../platform/read-json.ts';
import { pack, unpack } from '../play/sharing.ts';
import { createProfile } from '../profile/profile.ts';
import { mergeFile } from '../profile/progress/progress.ts';

// Players have these in their browsers and their mail. A new format gets new examples; these stay as they are.
const link = readFileSync(new URL('../../test-data/link-format-1.txt', import.meta.url), 'utf8');

function open(things = examples, table = undefined) {
  const store = memoryStore(things);
  const profile = createProfile(store, [skippity, skipBo], () => {}, table);
  return { ...profile, store, board: profile.of('skippity'), cards: profile.of('skip-bo') };
}

it('opens stored settings', () => {
  expect(open().settings.now.value).toMatchObject({ language: 'de', speed: 'fast', muted: true });
});

it('opens a stored setup', () => {
  expect(open().cards.setup.load()).toEqual(examples['setup/skip-bo']);
});

it('opens stored saves at the very position', () => {
  const board = open().board.saves.latest();
  expect(board).toEqual(examples['save/skippity']);
  expect(skippity.toPosition(replay(skippity, board.record).state)).toMatchObject({ turn: 1, chain: 'e7' });

  const cards = open().cards.saves.daily();
  expect(cards).toEqual(examples['daily/skip-bo']);
  const { players, builds } = skipBo.toPosition(replay(skipBo, cards.record).state);
  expect(builds.map(({ value }) => value)).toEqual([3, 10, 0, 0]);
  expect(players[0].hand).toEqual([7, 8, 'W']);
});

it('opens stored unfinished games, and the results of earlier days', () => {
  const { saves, dailies } = open(additions).board;
  expect(saves.others()).toEqual(additions['unfinished/skippity'].saves);
  expect(dailies.on('2026-12-23')).toEqual(additions['daily-result/skippity'].earlier[0]);
});

it('opens stored bookmarks, the music’s switch, and statistics from two devices', () => {
  const { bookmarks, settings, board } = open(laterAdditions, '#1');
  expect(bookmarks.at('?game=skippity')).toEqual(laterAdditions.tables.bookmarks[0]);
  expect(settings.now.value.music).toBe(true);
  expect(board.statistics.slot.load()).toEqual(laterAdditions['statistics/skippity']);
});

it('opens a stored file of progress, whole', () => {
  const profile = open({});
  const file = readJson(readFileSync(new URL('../../test-data/progress-format-1.json', import.meta.url)));
  expect(mergeFile(profile, file)).toBeNull();
  const loaded = Object.fromEntries([...profile.store.texts].map(([key, text]) => [key, JSON.parse(text)]));
  expect(loaded).toMatchObject(examples);
});

it('opens stored statistics, and counts on under the strongest level', () => {
  const { statistics } = open().board;
  const record = { seats: [{ kind: 'easy' }, { kind: 'human' }, { kind: 'medium' }] };
  const count = (id, outcome) => statistics.count(id, record, { outcome, rounds: [outcome] });
  for (const id of ['1-2', 'a', 'b']) count(id, { winners: [1], scores: [12, 10, 0] });
  expect(statistics.against('medium')).toEqual({ played: 9, won: 6, streak: 4, longest: 4, best: 10 });
  count('c', { winners: [0], scores: [5, 1, 0] });
  expect(statistics.against('medium')).toEqual({ played: 10, won: 6, streak: 0, longest: 4, best: 10 });
  expect(statistics.against('easy').played).toBe(0);
});

it('opens a stored daily result, whose streak lasts until a day is missed', () => {
  const { dailies } = open().board;
  expect({ format: 1, ...dailies.on('2026-12-24') }).toEqual(examples['daily-result/skippity']);
  const streaks = ['2026-12-25', '2026-12-25', '2026-12-26', '2026-12-28'].map((date) => {
    dailies.count(date, { winners: [1], scores: [1, 2] });
    return dailies.streak(date);
  });
  expect(streaks).toEqual([7, 7, 8, 1]);
});

it('opens stored seats in online rooms, and keeps them when another is added', () => {
  const { keepToken, ownName, tokenFor, unfinishedRoom } = open().tokens;
  keepToken('1234', 'new');
  expect([ownName(), tokenFor(unfinishedRoom()), tokenFor('1234')]).toEqual([
    'Ada',
    '0123456789abcdef0123456789abcdef',
    'new',
  ]);
});

it('opens a stored link, and the link that it makes of that game today', () => {
  const opened = checkShared(unpack(link.trim().split('#g=')[1]));
  expect(opened).toEqual({ record: examples['save/skippity'].record, finished: false });
  expect(checkShared(unpack(pack(opened.record)))).toEqual(opened);
});

it('keeps each thing that it cannot read, even one from a newer release, before writing in its place', () => {
  const { store, board } = open();
  const texts = [JSON.stringify({ ...examples['save/skippity'], format: 2 }), 'null'];
  for (const text of texts) {
    store.set('save/skippity', text);
    expect(board.saves.latest()).toBeNull();
    board.saves.put(examples['save/skippity'], true);
  }
  expect([1, 2].map((copy) => store.get(`save/skippity/unreadable/${copy}`))).toEqual(texts);
});
