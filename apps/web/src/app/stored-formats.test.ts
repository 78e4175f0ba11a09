import { readFileSync } from 'node:fs';
import { replay } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import examples from '../../test-data/store-format-1.json';
import { keepToken, ownName, tokenFor, unfinishedRoom } from '../online/tokens.ts';
import { countDaily, dailyStreak, lastDaily } from './daily.ts';
import { slot } from './saves.ts';
import { applySettings, settings } from './settings.ts';
import { loadSetup } from './setups.ts';
import { check, pack, unpack } from './sharing.ts';
import { countMatch, statisticsOf } from './statistics.ts';

// Players have these in their browsers and their mail. A new format gets new examples; these stay as they are.
const link = readFileSync(new URL('../../test-data/link-format-1.txt', import.meta.url), 'utf8');
const store = new Map();

beforeEach(() => {
  store.clear();
  for (const [key, thing] of Object.entries(examples)) store.set(`skip-table/${key}`, JSON.stringify(thing));
  vi.stubGlobal('localStorage', { getItem: (key) => store.get(key) ?? null, setItem: store.set.bind(store) });
});
afterEach(() => vi.unstubAllGlobals());

it('opens stored settings', async () => {
  await applySettings();
  expect(settings.get()).toMatchObject({ language: 'de', speed: 'fast', muted: true });
});

it('opens a stored setup', () => {
  expect(loadSetup(skipBo)).toEqual(examples['setup/skip-bo']);
});

it('opens stored saves at the very position', () => {
  const board = slot('save', 'skippity').load();
  expect(board).toEqual(examples['save/skippity']);
  expect(skippity.toPosition(replay(skippity, board.record).state)).toMatchObject({ turn: 1, chain: 'e7' });

  const cards = slot('daily', 'skip-bo').load();
  expect(cards).toEqual(examples['daily/skip-bo']);
  const { players, builds } = skipBo.toPosition(replay(skipBo, cards.record).state);
  expect(builds.map(({ value }) => value)).toEqual([3, 10, 0, 0]);
  expect(players[0].hand).toEqual([7, 8, 'W']);
});

it('opens stored statistics, and counts on under the strongest level', () => {
  const record = { game: 'skippity', seats: [{ kind: 'easy' }, { kind: 'human' }, { kind: 'medium' }] };
  const count = (id, outcome) => countMatch(id, record, outcome, [outcome]);
  for (const id of ['1-2', 'a', 'b']) count(id, { winners: [1], scores: [12, 10, 0] });
  expect(statisticsOf('skippity')).toEqual({ medium: { played: 9, won: 6, streak: 4, longest: 4, best: 10 } });
  count('c', { winners: [0], scores: [5, 1, 0] });
  expect(statisticsOf('skippity')).toEqual({ medium: { played: 10, won: 6, streak: 0, longest: 4, best: 10 } });
});

it('opens a stored daily result, whose streak lasts until a day is missed', () => {
  expect(lastDaily('skippity')).toEqual(examples['daily-result/skippity']);
  const streaks = ['2026-12-25', '2026-12-25', '2026-12-26', '2026-12-28'].map((date) => {
    countDaily('skippity', date, { winners: [1], scores: [1, 2] });
    return dailyStreak('skippity', date);
  });
  expect(streaks).toEqual([7, 7, 8, 1]);
});

it('opens stored seats in online rooms, and keeps them when another is added', () => {
  keepToken('1234', 'new');
  expect([ownName(), tokenFor(unfinishedRoom()), tokenFor('1234')]).toEqual([
    'Ada',
    '0123456789abcdef0123456789abcdef',
    'new',
  ]);
});

it('opens a stored link, and the link that it makes of that game today', async () => {
  const opened = check(await unpack(link.trim().split('#g=')[1]));
  expect(opened).toEqual({ record: examples['save/skippity'].record, finished: false });
  expect(check(await unpack(await pack(opened.record)))).toEqual(opened);
});

it('keeps each thing that it cannot read, even one from a newer release, before writing in its place', () => {
  const texts = [JSON.stringify({ ...examples['save/skippity'], format: 2 }), 'null'];
  for (const text of texts) {
    store.set('skip-table/save/skippity', text);
    expect(slot('save', 'skippity').load()).toBeNull();
    slot('save', 'skippity').save(examples['save/skippity']);
  }
  expect([1, 2].map((copy) => store.get(`skip-table/save/skippity/unreadable/${copy}`))).toEqual(texts);
});
