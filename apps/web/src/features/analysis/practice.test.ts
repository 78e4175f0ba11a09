import { beginMatch, recordOf, replay, takeMove } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { memoryStore, nearlyWon, openApp, seats } from '../../../test/rig.js';
import { ownSeatIn } from './own-seat.ts';
import { playOn, practiceFrom } from './practice.ts';
import { roundsOf } from './timeline.ts';

async function playingOn(match, hasMoved, store = memoryStore()) {
  const app = openApp(store);
  await app.features.load('analysis');
  playOn(app, match, 0, hasMoved);
  await app.phase('input', 'scoring', 'over');
  return app;
}

/** What the profile holds of a game, apart from ids and times. */
function storedIn({ profile }, game) {
  const { results, saves } = profile.of(game.id);
  return {
    results: results.all(),
    finished: results.replays().map(({ at: _, ...replay }) => replay),
    unfinished: saves.unfinished().map(({ label: { id: _, ...label }, record }) => ({ label, record })),
  };
}

it('plays on from a moment with the computer in the other people’s seats', () => {
  const people = [{ kind: 'human', name: 'Ada' }, { kind: 'human', name: 'Ben' }, { kind: 'easy' }];
  const match = takeMove(skippity, beginMatch(skippity, { seats: people, seed: '1' }), { seat: 0, text: 'e8-e6' });
  const record = practiceFrom(match, 1);
  expect(record.seats).toEqual([{ kind: 'hard' }, people[1], people[2]]);
  expect(replay(skippity, record).state).toEqual(match.state);
});

describe.each([
  ['Skippity for three', skippity, { seats: seats('human', 'easy', 'easy'), options: { size: 8 } }, 'over'],
  [
    'Skip-Bo with partners',
    skipBo,
    { seats: seats('human', 'easy', 'easy', 'easy'), options: { partners: true, stocks: [5, 5, 5, 5] } },
    'over',
  ],
  [
    'a match of Skip-Bo',
    skipBo,
    { seats: seats('human', 'easy'), options: { stocks: [5, 5] }, target: 500 },
    'scoring',
  ],
])('in %s', (_, game, table, ending) => {
  const { whole } = nearlyWon(game, table);
  const [timeline] = roundsOf(game, whole);

  it('a turn that was tried and ends the round is stored as if it had been made at the table', async () => {
    const made = await playingOn(timeline.at(-2), false);
    await made.play(timeline.at(-1).move.text);
    await made.phase(ending);
    const tried = await playingOn(timeline.at(-1), true);
    await tried.phase(ending);
    const stored = storedIn(tried, game);
    expect(stored).toEqual(storedIn(made, game));
    expect([stored.results.length, stored.finished.length + stored.unfinished.length]).toEqual([0, 1]);
  });

  it('moves that were tried are there when the game is next opened', async () => {
    const [store, match] = [memoryStore(), timeline.at(-2)];
    await playingOn(match, true, store);
    expect(storedIn(openApp(store), game).unfinished).toMatchObject([
      { label: { practice: true }, record: recordOf(match) },
    ]);
  });
});

it('takes a record’s only person for the viewer only if the game was played here', async () => {
  const { whole } = nearlyWon(skippity, { seats: seats('human', 'easy'), options: { size: 8 } });
  const end = roundsOf(skippity, whole)[0].at(-1);
  const player = await playingOn(end, true);
  expect([player, openApp()].map(({ profile }) => ownSeatIn(end, profile))).toEqual([0, null]);
});
