import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it, vi } from 'vitest';
import { memoryStore, nearlyWon, openApp, seats } from '../../test/rig.js';
import examples from '../../test-data/store-format-1.json';
import { newGame, savedGame } from '../app/routes.ts';
import { oneTextStore } from '../platform/portals/one-text-store.ts';
import { formatProgress } from '../profile/progress/progress.ts';

const save = (id, moves, more = {}) => ({
  format: 1,
  id,
  ...more,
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
  let games = 0;
  return {
    ...app,
    ...board,
    store,
    file: () => formatProgress(app.profile),
    tally: () => board.statistics.against('hard'),
    lines: () => board.saves.unfinished().map(({ record }) => record.rounds[0].moves.join()),
    finish(won) {
      const outcome = { winners: [won ? 0 : 1], scores: [5, 4] };
      board.statistics.count(
        `${things.name}${games++}`,
        { seats: seats('human', 'hard') },
        { outcome, rounds: [outcome] },
      );
    },
  };
}

const carry = (from, to) => to.openText(from.file());

it('takes everything to an empty device, and changes nothing when it is loaded again or back', async () => {
  const [old, fresh] = [device(examples), device()];
  await carry(old, fresh);
  expect(fresh.texts()).toEqual([expect.stringContaining('has been loaded')]);
  expect(JSON.parse(fresh.file()).items).toMatchObject(examples);
  const once = fresh.file();
  await carry(old, fresh);
  await carry(fresh, old);
  expect(fresh.file()).toBe(once);
  expect(JSON.parse(old.file()).items).toMatchObject(examples);
});

it('reads a file with a byte-order mark and Windows’ line ends', async () => {
  const here = device();
  await here.openText(`\ufeff${JSON.stringify(JSON.parse(device(examples).file()), null, 2).replaceAll('\n', '\r\n')}`);
  expect(JSON.parse(here.file()).items).toMatchObject(examples);
});

it('counts each game once, however files go round three devices', async () => {
  let seed = 7;
  const roll = (sides) => {
    seed = (seed * 48271) % 2147483647;
    return seed % sides;
  };
  const devices = ['a', 'b', 'c'].map((name) => device({ name }));
  const [files, total] = [[], { played: 0, won: 0 }];
  for (let step = 0; step < 150; step++) {
    const [one, won] = [devices[roll(3)], roll(2)];
    if (roll(2)) {
      one.finish(won);
      Object.assign(total, { played: total.played + 1, won: total.won + won });
    } else {
      files.push(devices[roll(3)].file());
      await one.openText(files[roll(files.length)]);
    }
  }
  for (const from of devices) for (const to of devices) await carry(from, to);
  expect(devices.map((one) => one.tally())).toMatchObject([total, total, total]);
});

describe('unfinished games', () => {
  it.each([
    ['of both are kept', save('other', ['e3-e5']), ['e8-e6,c7-e7', 'e3-e5']],
    [
      'that went further there take the place of their own',
      save('one', ['e8-e6', 'c7-e7', 'e7-e5']),
      ['e8-e6,c7-e7,e7-e5'],
    ],
    ['that went further here stay', save('one', ['e8-e6']), ['e8-e6,c7-e7']],
    ['that went two ways are kept twice', save('one', ['e3-e5']), ['e8-e6,c7-e7', 'e3-e5']],
  ])('%s, also when loaded twice', async (_, theirs, lines) => {
    const here = device({ 'save/skippity': save('one', ['e8-e6', 'c7-e7']) });
    for (const _ of ['once', 'twice']) await carry(device({ 'save/skippity': theirs }), here);
    expect(here.lines()).toEqual(lines);
  });

  it('that went two ways stay two, as the other goes on', async () => {
    const here = device({ 'save/skippity': save('one', ['e3-e5']) });
    for (const moves of [['e8-e6'], ['e8-e6', 'c7-e7']])
      await carry(device({ 'save/skippity': save('one', moves) }), here);
    expect(here.lines()).toEqual(['e3-e5', 'e8-e6,c7-e7']);
  });

  it('end once they are finished on either device', async () => {
    const { record, whole } = nearlyWon(skippity, { seats: seats('human', 'easy') });
    const begun = () => device({ 'save/skippity': { format: 1, id: 'one', record } });
    const [here, there] = [begun(), device({ 'last/skippity': { format: 1, id: 'one', record: whole } })];
    await carry(begun(), there);
    await carry(there, here);
    expect([there.lines(), here.lines(), here.saves.last().record]).toEqual([[], [], whole]);
  });
});

it('joins daily deals into one streak, and keeps what was chosen here', async () => {
  const [here, there] = [device({ settings: { format: 1, language: 'it' } }), device(examples)];
  for (const date of ['2026-12-25', '2026-12-26']) here.dailies.count(date, { winners: [0], scores: [5, 4] });
  await carry(there, here);
  expect(here.dailies.streak('2026-12-26')).toBe(8);
  expect(here.profile.settings.slot.load()).toMatchObject({ language: 'it', speed: 'fast' });
});

const fileWith = (items, format = 1) =>
  JSON.stringify({ format, kind: 'skip-table-progress', items: { ...examples, ...items } });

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
  ['newer', fileWith({}, 2), /newer release/],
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
  app.open(savedGame({ format: 1, id: 'won', record }));
  await app.play(last);
  app.open(newGame({ game: 'skippity', seats: seats('human', 'human'), seed: '1' }));
  await app.play('e3-e5');
  const items = Object.fromEntries(Object.entries(examples).map(([key, thing]) => [key, JSON.stringify(thing)]));
  late.arrive(JSON.stringify({ format: 1, items }));
  await vi.waitUntil(() => sent.length > 0);
  await app.play();

  const later = device(sent.at(-1));
  const before = examples['statistics/skippity'].levels.medium;
  expect(later.statistics.against('medium')).toMatchObject({ played: before.played + 1, won: before.won + 1 });
  expect(later.lines()).toEqual([expect.stringMatching(/^e3-e5,/), 'e8-e6,c7-e7']);
  expect([later.profile.settings.now.value.language, app.screen()]).toEqual(['de', 'game']);
});
