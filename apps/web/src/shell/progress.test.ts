import { skippity } from '@skiptable/engine/skippity';
import { expect, it, vi } from 'vitest';
import { fileOf, movesIn, shownBy } from '../../test/progress.js';
import { memoryStore, nearlyWon, openApp, saved, seats } from '../../test/rig.js';
import examples from '../../test-data/store-format-1.json';
import { newGame } from '../app/routes.ts';
import { oneTextStore } from '../platform/portals/one-text-store.ts';

const save = (id, moves) => ({
  format: 1,
  id,
  record: {
    format: 1,
    game: 'skippity',
    options: {},
    seats: seats('human', 'human'),
    rounds: [{ seed: '1', first: 0, moves }],
  },
});

function device(things = {}) {
  const store = memoryStore(things);
  const app = openApp(store);
  const board = app.profile.of('skippity');
  return {
    ...app,
    ...board,
    store,
    file: () => fileOf(app),
    lines: () => board.saves.unfinished().map((one) => movesIn(one).join()),
  };
}

const carry = (from, to) => to.openText(from.file());
const oldFile = (items, format = 1) => JSON.stringify({ format, kind: 'skip-table-progress', items });

it('takes everything to an empty device, and changes nothing when it is loaded again or back', async () => {
  const [old, fresh] = [device(examples), device()];
  const once = old.file();
  await carry(old, fresh);
  expect(fresh.texts()).toEqual([expect.stringContaining('has been loaded')]);
  expect(shownBy(fresh, '2026-12-25')).toEqual(shownBy(old, '2026-12-25'));
  await carry(old, fresh);
  await carry(fresh, old);
  expect([fresh.file(), old.file()]).toEqual([once, once]);
});

it('reads a file with a byte-order mark and Windows’ line ends', async () => {
  const [here, file] = [device(), device(examples).file()];
  await here.openText(`\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}`);
  expect(here.file()).toBe(file);
});

it('counts each game of format 1 once, though the devices had already passed files round', async () => {
  const statistics = (device, played, elsewhere) => ({
    'statistics/skippity': {
      format: 1,
      device,
      elsewhere,
      levels: { hard: { played, won: 1, streak: 0, longest: 1, best: 5 } },
    },
  });
  const here = device(statistics('a', 5, { b: { hard: { played: 2, won: 0 } } }));
  for (const _ of [1, 2]) await here.openText(oldFile(statistics('b', 5, { a: { hard: { played: 1, won: 1 } } })));
  expect(here.statistics.against('fox')).toMatchObject({ played: 3 + 4, won: 1 });
});

it.each([
  ['of both are kept', save('other', ['e3-e5']), ['e8-e6,c7-e7', 'e3-e5']],
  [
    'that went further there take the place of their own',
    save('one', ['e8-e6', 'c7-e7', 'e7-e5']),
    ['e8-e6,c7-e7,e7-e5'],
  ],
  ['that went further here stay', save('one', ['e8-e6']), ['e8-e6,c7-e7']],
  ['that went two ways are kept twice', save('one', ['e3-e5']), ['e8-e6,c7-e7', 'e3-e5']],
])('unfinished games of format 1 %s, also when loaded twice', async (_, theirs, lines) => {
  const here = device({ 'save/skippity': save('one', ['e8-e6', 'c7-e7']) });
  for (const _ of ['once', 'twice']) await here.openText(oldFile({ 'save/skippity': theirs }));
  expect(here.lines()).toEqual(lines);
});

it('ends a game of format 1 that was finished on either device', async () => {
  const { record, whole } = nearlyWon(skippity, { seats: seats('human', 'easy') });
  const [begun, finished] = [
    { 'save/skippity': { format: 1, id: 'one', record } },
    { 'last/skippity': { format: 1, id: 'one', record: whole } },
  ];
  const [here, there] = [device(begun), device(finished)];
  await there.openText(oldFile(begun));
  await here.openText(oldFile(finished));
  expect([there.lines(), here.lines(), here.results.replays().length]).toEqual([[], [], 1]);
});

it('joins daily deals of format 1 into one streak, and keeps what was chosen here', async () => {
  const result = { format: 1, date: '2026-12-26', streak: 2, won: true, scores: [5, 4] };
  const here = device({ settings: { format: 1, language: 'it', speed: 'normal' }, 'daily-result/skippity': result });
  await here.openText(oldFile(examples));
  expect(here.dailies.state('2026-12-26').streak).toBe(8);
  expect(['language', 'speed'].map(here.profile.preferences.get)).toEqual(['it', 'fast']);
});

const fileWith = (items, format = 1) => oldFile({ ...examples, ...items }, format);
const edited = (from, to) => device(examples).file().replace(from, to);

it.each([
  ['cut short', fileWith({}).slice(0, -20), /cannot be opened, and nothing has changed. It is damaged/],
  [
    'dated in words',
    fileWith({ 'daily-result/skippity': { ...examples['daily-result/skippity'], date: '24 Dec 2026' } }),
    /“daily-result” is wrong/,
  ],
  ['in UTF-16', Buffer.from(`\ufeff${fileWith({})}`, 'utf16le'), /not UTF-8/],
  ['in UTF-16 with no mark', Buffer.from(fileWith({}), 'utf16le'), /not UTF-8/],
  ['in Windows-1252', Buffer.from(fileWith({ note: 'Zoë' }), 'latin1'), /not UTF-8/],
  ['newer', fileWith({}, 3), /newer release/],
  ['wrong in an entry', edited('"longest":', '"longest":-'), /“tally” is wrong/],
  ['of a game that breaks the rules', edited('e8-e6', 'a1-j10'), /“match” is wrong/],
  ['of nobody', edited('me/tally', 'you/tally'), /“player” is wrong/],
  ['newer in a part', fileWith({ 'setup/skippity': { format: 2 } }), /newer release/],
  ['wrong in a part', fileWith({ 'statistics/skip-bo': { format: 1, levels: 3 } }), /“statistics” is wrong/],
  [
    'against the rules',
    fileWith({ 'unfinished/skippity': { format: 1, saves: [save('x', ['a1-j10'])] } }),
    /“unfinished” is wrong/,
  ],
])('refuses a file that is %s, and takes nothing from it', async (_, text, cause) => {
  const here = device();
  await here.openText(text);
  expect([here.texts(), here.store.texts.size]).toEqual([[expect.stringMatching(cause)], 0]);
});

it('a portal’s saves that arrive in mid-game are kept, and so is all that was played before them', async () => {
  const [{ store, attach }, late, sent] = [oneTextStore(), {}, []];
  void attach(
    () => new Promise((arrive) => Object.assign(late, { arrive })),
    async (text) => sent.push(JSON.parse(text).items),
  );
  const app = openApp(store);
  const { record, last } = nearlyWon(skippity, { seats: seats('human', 'medium') });
  app.open(saved('won', record));
  await app.play(last);
  app.open(newGame({ game: 'skippity', seats: seats('human', 'human'), seed: '1' }));
  await app.play('e3-e5');
  const items = Object.fromEntries(Object.entries(examples).map(([key, thing]) => [key, JSON.stringify(thing)]));
  late.arrive(JSON.stringify({ format: 1, items }));
  await vi.waitUntil(() => sent.length > 0, 30_000);
  await app.play();

  const later = device(sent.at(-1));
  const before = examples['statistics/skippity'].levels.medium;
  expect(later.statistics.against('otter')).toMatchObject({ played: before.played + 1, won: before.won + 1 });
  expect(later.lines()).toEqual([expect.stringMatching(/^e3-e5,/), 'e8-e6,c7-e7']);
  expect([later.profile.settings.now.value.language, app.screen()]).toEqual(['de', 'game']);
});
