import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { memoryStore, nearlyWon, openApp, saved, seats } from '../../../test/rig.js';
import released from '../../../test-data/store-format-1.json';
import examples from '../../../test-data/store-format-1-journey.json';
import { formatProgress } from '../../profile/file.ts';
import { bookmarked, keepBookmark } from '../../shell/bookmark.ts';
import { bestFeats, trophiesWon } from './trophies/trophies.ts';

const MOUSE = [{ kind: 'human' }, { kind: 'easy', skill: 1 }];

/** The first stage, one chain of three from a win with all its stars. */
function lastTurn(more = {}) {
  const board = [...Array(7).fill('........'), 'BR.O.G..'];
  const position = { board, captured: ['ROYGB'.replace(/./g, '$&'.repeat(9)), ''], turn: 0, chain: null };
  const rounds = [{ seed: '1', first: 0, position, moves: [] }];
  const record = { format: 1, game: 'skippity', options: { size: 8 }, seats: MOUSE, rounds };
  return { 'stages/skippity': { format: 1, saves: [{ format: 1, id: 'try', stage: 1, record, ...more }] } };
}
const WINNING = ['a1-c1', 'c1-e1', 'e1-g1'];

function open(things = {}, place = {}) {
  const store = things.texts ? things : memoryStore(things);
  const app = openApp(store, place);
  return { ...app, ...app.profile.of('skippity'), store };
}

async function sitAt(app, stage, how?) {
  app.open({ name: 'stage', game: 'skippity', stage, how });
  await app.phase('input');
  return app.session.value;
}

describe('a stage', () => {
  it('gives its stars, opens the next, and counts in the statistics', async () => {
    const app = open(lastTurn());
    await sitAt(app, 1);
    await app.play(...WINNING);
    expect(app.journey.summary()).toEqual({ stars: 3, cleared: 1, won: 1, stages: 30, nextSkill: 1 });
    expect(app.statistics.against('mouse')).toMatchObject({ played: 1, won: 1 });
    expect([app.saves.all(), app.results.replays()]).toMatchObject([[], [{ stage: 1, result: 'try' }]]);
  });

  it('with a handicap counts as played, and says nothing of the player’s strength', async () => {
    const app = open(lastTurn());
    await sitAt(app, 1);
    await app.play(...WINNING);
    expect([app.statistics.against('mouse').won, app.statistics.evidence()]).toEqual([1, []]);
  });

  it('that has ended comes back as its score screen, and gives nothing again', async () => {
    const first = open(lastTurn({ helped: true }));
    await sitAt(first, 1);
    await first.play(...WINNING);
    const [app, before] = [open(first.store), new Map(first.store.texts)];
    const { mode } = await app.sitAt(JSON.parse(JSON.stringify(first.place.value.route)));
    await app.phase('over');
    expect(mode.attempt.result.value).toMatchObject({ mark: 1, helped: true });
    expect(app.store.texts).toEqual(before);
  });

  it('gives only the first star after help, even across a reload, and takes none away', async () => {
    const first = open({ ...lastTurn(), 'journey/skippity': { format: 1, marks: [5] } });
    (await sitAt(first, 1)).mode.attempt.takeHelp();
    first.goHome();

    const app = open(first.store);
    expect((await sitAt(app, 1)).mode.attempt.helped()).toBe(true);
    await app.play(...WINNING);
    expect(app.journey.marks()).toEqual([5]);
  });

  it('goes on where it was left, beside the free game and the other stages', async () => {
    const first = open({ ...released, ...examples });
    await sitAt(first, 2);
    await first.play();
    const record = first.session.value.table.record();
    first.goHome();

    const app = open(first.store);
    expect((await sitAt(app, 2)).table.record()).toEqual(record);
    expect(app.saves.latest().record).toEqual(released['save/skippity'].record);
    expect(app.journey.tryAt(5).record).toEqual(examples['stages/skippity'].saves[0].record);
  });

  it('is dealt afresh and without help when it is begun again', async () => {
    const app = open(examples);
    const { mode, table } = await sitAt(app, 5);
    mode.attempt.giveUp(table.record());
    const { seed } = (await sitAt(app, 5, 'again')).table.record().rounds[0];
    expect(seed).not.toBe('1');
    expect(app.saves.all().map(({ label, record }) => [label.stage, label.helped, record.rounds[0].seed])).toEqual([
      [5, undefined, seed],
    ]);
  });

  it('that is tried again after its end leaves a try from another device alone', async () => {
    const app = open(examples);
    await sitAt(app, 5, 'again');
    expect(app.journey.tryAt(5).record).toEqual(examples['stages/skippity'].saves[0].record);
  });

  it('is dealt afresh if what is stored breaks the rules', async () => {
    const app = open({ 'stages/skippity': JSON.stringify(examples['stages/skippity']).replace('e3-e5', 'a1-a3') });
    expect((await sitAt(app, 5)).table.record().rounds[0].moves).toEqual([]);
  });

  it('is where an embedded table returns to', async () => {
    const app = open({}, { table: '#1' });
    keepBookmark(app, '');
    await sitAt(app, 1);
    expect(bookmarked(app, '')).toEqual({ name: 'stage', game: 'skippity', stage: 1 });
    app.goBack();
    expect(bookmarked(app, '')).toBeUndefined();
  });
});

describe('trophies', () => {
  const { record, last } = nearlyWon(skippity, { seats: seats('human', 'easy', 'easy', 'easy') });

  async function win(app, { id, ...label }) {
    app.open(saved(id, record, label));
    await app.play(last);
  }

  it('are announced once', async () => {
    const app = open();
    await win(app, { id: 'a' });
    expect(app.session.value.awards.value).toEqual(expect.arrayContaining(['firstWin', 'crowd']));
    await win(app, { id: 'b' });
    expect(app.session.value.awards.value).toEqual([]);
  });

  it('count wins in a row as they happened, and not for each opponent apart', () => {
    const app = open();
    const games = [
      [1, true],
      [1, true],
      [1, true],
      [2, false],
      [1, true],
      [2, false],
      [1, true],
    ];
    for (const [at, [skill, won]] of games.entries()) app.results.add([{ id: `${at}`, at, won, rivals: [skill] }]);
    expect([bestFeats(app.profile).streak, app.statistics.against('mouse').streak]).toEqual([3, 5]);
  });

  it('are not won in a shared game', async () => {
    const app = open();
    await win(app, { id: 'a', shared: true });
    expect(bestFeats(app.profile)).toEqual({});
  });

  it('count what released statistics and daily results prove', () => {
    const expert = { played: 30, won: 25, streak: 0, longest: 5, best: 9 };
    const app = open({ ...released, 'statistics/skippity': { format: 1, levels: { expert }, counted: [] } });
    expect(trophiesWon(app.profile).map(({ id }) => id)).toEqual(['firstWin', 'regular', 'streak', 'owl', 'collector']);
    expect(bestFeats(app.profile)).toMatchObject({ days: 6, beaten: 1 });
  });
});

describe('what is stored', () => {
  it('opens whole', () => {
    const { journey, profile } = open(examples);
    expect(journey.summary()).toEqual({ stars: 8, cleared: 4, won: 4, stages: 30, nextSkill: 2 });
    expect([journey.tryAt(5).label.helped, profile.feats.best()]).toEqual([true, examples.trophies.best]);
  });

  it('merges to the best of both, either way round, and only once', async () => {
    const [own] = examples['stages/skippity'].saves;
    const earlier = {
      ...own,
      helped: undefined,
      record: { ...own.record, rounds: [{ seed: '1', first: 0, moves: [] }] },
    };
    const one = open(examples);
    const other = open({
      'journey/skippity': { format: 1, marks: [1, 5, 1, 1, 3] },
      'stages/skippity': { format: 1, saves: [earlier] },
      trophies: { format: 1, best: { chain: 2, run: 5 }, won: ['run'] },
      settings: { format: 1, theme: 'wood', back: 'waves', face: 'cat' },
    });
    one.profile.settings.choose({ theme: 'felt' });
    await one.openText(formatProgress(other.profile));
    await other.openText(formatProgress(one.profile));
    for (const { journey, saves, profile } of [one, other]) {
      expect([journey.marks(), saves.all()]).toMatchObject([
        [7, 7, 5, 1, 3],
        [{ label: { helped: true }, record: own.record }],
      ]);
      expect(profile.feats.best()).toEqual({ wins: 4, chain: 6, run: 5 });
    }
    expect(one.profile.settings.now.value).toMatchObject({ theme: 'felt', back: 'waves', face: 'cat' });
    const once = formatProgress(one.profile);
    await one.openText(formatProgress(other.profile));
    expect(formatProgress(one.profile)).toBe(once);
  });

  it('does not bring back a try that has been finished', async () => {
    const app = open(lastTurn());
    const before = formatProgress(app.profile);
    await sitAt(app, 1);
    await app.play(...WINNING);
    await app.openText(before);
    expect(app.saves.all()).toEqual([]);
  });

  it('refuses a file whose stage breaks the rules', async () => {
    const app = open();
    await app.openText(formatProgress(open(examples).profile).replace('e3-e5', 'a1-a3'));
    expect([app.texts(), app.journey.marks()]).toEqual([[expect.stringContaining('match')], []]);
  });
});
