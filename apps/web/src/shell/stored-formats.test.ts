import { readFileSync } from 'node:fs';
import { replay } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { load, shownBy } from '../../test/progress.js';
import { memoryStore } from '../../test/rig.js';
import examples from '../../test-data/store-format-1.json';
import additions from '../../test-data/store-format-1-additions.json';
import laterAdditions from '../../test-data/store-format-1-tables.json';
import { checkShared } from '../games/shared-game.ts';
import { unpack } from '../platform/packing.ts';
import { pack } from '../play/sharing.ts';
import { createProfile } from '../profile/profile.ts';

// Players have these in their browsers and their mail. A new format gets new examples; these stay as they are.
const stored = (name) => readFileSync(new URL(`../../test-data/${name}`, import.meta.url), 'utf8');
const link = stored('link-format-1.txt');

function open(things = examples, table = undefined) {
  const store = memoryStore(things);
  const profile = createProfile(store, [skippity, skipBo], () => {}, table);
  return { ...profile, profile, store, board: profile.of('skippity'), cards: profile.of('skip-bo') };
}

const asFormat1 = ({ label: { kept: _, ...label }, record }) => ({ ...label, format: 1, record });

it('opens stored settings', () => {
  expect(open().settings.now.value).toMatchObject({ language: 'de', speed: 'fast', muted: true });
});

it('opens a stored setup', () => {
  expect({ format: 1, ...open().cards.setup.load() }).toEqual(examples['setup/skip-bo']);
});

it('opens stored saves at the very position', () => {
  const board = open().board.saves.latest();
  expect(asFormat1(board)).toEqual(examples['save/skippity']);
  expect(skippity.toPosition(replay(skippity, board.record).state)).toMatchObject({ turn: 1, chain: 'e7' });

  const [cards] = open().cards.saves.unfinished();
  expect(asFormat1(cards)).toEqual(examples['daily/skip-bo']);
  const { players, builds } = skipBo.toPosition(replay(skipBo, cards.record).state);
  expect(builds.map(({ value }) => value)).toEqual([3, 10, 0, 0]);
  expect(players[0].hand).toEqual([7, 8, 'W']);
});

it('opens stored unfinished games, and the results of earlier days', () => {
  const { saves, dailies } = open(additions).board;
  expect(saves.unfinished().map(asFormat1)).toEqual(additions['unfinished/skippity'].saves);
  expect([dailies.resultOf({ date: '2026-12-23' }), dailies.state('2026-12-23').streak]).toMatchObject([
    { won: false, scores: [6, 9] },
    5,
  ]);
});

it('opens stored bookmarks, the music’s switch, and statistics from two devices', () => {
  const { bookmarks, settings, board } = open(laterAdditions, '#1');
  const { time, ...mark } = laterAdditions.tables.bookmarks[0];
  expect(bookmarks.at('?game=skippity')).toMatchObject({ ...mark, at: time });
  expect(settings.now.value.music).toBe(true);
  expect(board.statistics.against('fox')).toEqual(laterAdditions['statistics/skippity'].levels.hard);
});

it('opens a stored file of progress, whole', () => {
  const fresh = open({});
  load(fresh, stored('progress-format-1.json'));
  expect([shownBy(fresh, '2026-12-25'), fresh.settings.now.value]).toEqual([
    shownBy(open(), '2026-12-25'),
    open().settings.now.value,
  ]);
});

it('opens stored statistics, and counts on under the strongest opponent', () => {
  const { statistics, results } = open().board;
  const count = (id, won, best) => results.add([{ id, at: 1 + results.all().length, won, best, rivals: [4, 6] }]);
  for (const id of ['1-2', 'a', 'b']) count(id, true, 10);
  expect(statistics.against('otter')).toEqual({ played: 9, won: 6, streak: 4, longest: 4, best: 10 });
  count('c', false, 1);
  expect(statistics.against('otter')).toEqual({ played: 10, won: 6, streak: 0, longest: 4, best: 10 });
  expect(statistics.against('frog').played).toBe(0);
});

it('opens a stored daily result, whose streak lasts until a day is missed', () => {
  const { dailies, results } = open().board;
  const { won, scores } = examples['daily-result/skippity'];
  expect(dailies.resultOf({ date: '2026-12-24' })).toMatchObject({ won, scores });
  const streaks = ['2026-12-25', '2026-12-25', '2026-12-26', '2026-12-28'].map((date) => {
    results.add([{ id: `daily/${date}`, at: 1, won: false, scores: [1, 2] }]);
    return dailies.state(date).streak;
  });
  expect(streaks).toEqual([7, 7, 8, 1]);
});

it('opens stored seats in online rooms, and keeps them when another is added', () => {
  const { seats, settings } = open();
  const { playing } = examples.online;
  seats.keepToken('1234', 'new');
  expect([
    settings.now.value.name,
    seats.tokenFor(playing),
    seats.noteOn(playing).playing,
    seats.tokenFor('1234'),
  ]).toEqual(['Ada', '0123456789abcdef0123456789abcdef', true, 'new']);
});

it('opens a stored link, and the link that it makes of that game today', () => {
  const opened = checkShared(unpack(link.trim().split('#g=')[1]));
  expect(opened).toEqual({ record: examples['save/skippity'].record, finished: false });
  expect(checkShared(unpack(pack(opened.record)))).toEqual(opened);
});

describe.each([
  ['a store', () => open(JSON.parse(stored('store-format-2.json')))],
  ['a file', (fresh = open({})) => load(fresh, stored('progress-format-2.json')) && fresh],
])('%s of format 2', (_, opened) => {
  it('opens with each player’s progress as it was shown', () => {
    const app = opened();
    const shown = app.players.all.value.map(
      ({ id, name }) => app.players.resume(id) ?? [name, shownBy(app, '2026-12-31')],
    );
    expect(Object.fromEntries(shown)).toEqual(JSON.parse(stored('shown-format-2.json')));
  });
});
