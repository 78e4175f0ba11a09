// What one device makes of another's progress.
import { botSeat } from '@skiptable/engine';
import { describe, expect, it } from 'vitest';
import { carry, dice, fileOf, load, movesIn, sit } from '../../test/progress.js';
import { memoryStore, openApp } from '../../test/rig.js';
import { routeToSave } from '../app/reopen.ts';
import { newGame } from '../app/routes.ts';
import { matchKind } from '../play/match-notes.ts';

const DATE = '2030-05-01';
const free = () => newGame({ game: 'skippity', seats: [{ kind: 'human' }, botSeat(2)], options: { size: 8 } });
const [daily, stage] = [
  () => ({ name: 'daily', game: 'skippity', date: DATE }),
  () => ({ name: 'stage', game: 'skippity', stage: 4 }),
];

function device() {
  const app = openApp(memoryStore());
  const own = app.profile.of('skippity');
  return {
    ...app,
    ...own,
    lengths: () => own.saves.unfinished().map((save) => movesIn(save).length),
    played: () => own.statistics.againstBots().length,
    goOn: (seed = 1, save = own.saves.unfinished()[0]) => sit(app, routeToSave(app, save), dice(seed)),
  };
}

/** Two devices that both have a match, six moves in. */
function bothIn(route) {
  const [a, b] = [device(), device()];
  sit(a, route()).play(6);
  carry(a, b);
  return [a, b];
}

function exchange(a, b) {
  for (const _ of [1, 2])
    for (const [from, to] of [
      [a, b],
      [b, a],
    ])
      carry(from, to);
  expect(fileOf(a)).toBe(fileOf(b));
}

describe.each([
  ['a free game', free, {}],
  ['a daily deal', daily, { date: DATE }],
  ['a stage', stage, { stage: 4 }],
])('%s', (_, route, label) => {
  it('that is 19 moves on is there, on a device that has only opened one', () => {
    const [a, b] = [device(), device()];
    const record = sit(a, route()).play(19).record();
    sit(b, route(), dice(2));
    carry(a, b);
    const next = route === free ? routeToSave(b, b.saves.latest()) : route();
    expect([b.lengths(), sit(b, next).record()]).toEqual([[19], record]);
  });

  it('is kept at its further position', () => {
    const [a, b] = bothIn(route);
    b.goOn().play(3);
    exchange(a, b);
    expect(a.lengths()).toEqual([9]);
  });

  it('that is finished stays so and counts once, whatever is loaded 25 games later', () => {
    const [a, b] = bothIn(route);
    a.goOn(2).play(2);
    const old = fileOf(a);
    b.goOn().play();
    for (let i = 0; i < 25; i++) sit(b, free(), dice(i)).play();
    load(b, old);
    exchange(a, b);
    expect([a.lengths(), a.played(), a.results.replays().length]).toEqual([[], 26, 26]);
  });

  it('that is deleted stays so', () => {
    const [a, b] = bothIn(route);
    const [save] = a.saves.unfinished();
    a.saves.end(save.label, save);
    b.goOn().play(2);
    exchange(a, b);
    expect([b.lengths(), b.played()]).toEqual([[], 0]);
  });

  it('that went two ways is kept twice, each still what it was, and the first to be finished counts', () => {
    const [a, b] = bothIn(route);
    a.goOn(2).play(4);
    b.goOn(3).play(5);
    exchange(a, b);
    expect([a.lengths().toSorted(), a.saves.unfinished()]).toMatchObject([
      [10, 11],
      [{ label }, { label }],
    ]);

    const { outcome } = a.goOn().play().standing();
    const [second] = a.saves.unfinished();
    expect([second.label, a.saves.isSecond(second.label)]).toMatchObject([label, true]);
    a.goOn().play();
    exchange(a, b);
    expect([b.lengths(), b.results.all().map(({ won }) => won)]).toEqual([[], [outcome.winners.includes(0)]]);
    expect(b.results.replays().map(b.results.isSecond)).toEqual([true, false]);
  });

  it('that was finished on both devices counts once', () => {
    const [a, b] = bothIn(route);
    for (const [i, one] of [a, b].entries()) one.goOn(i + 2).play();
    exchange(a, b);
    expect([a.lengths(), a.played()]).toEqual([[], 1]);
  });
});

it('does not bring back moves that were taken back', () => {
  const [a, b] = bothIn(free);
  b.goOn().undo(4).play(1);
  exchange(a, b);
  expect(a.lengths()).toEqual([3]);
});

it('leaves the other way of a match when one is deleted, with the moves that are made in it meanwhile', () => {
  const [a, b] = bothIn(free);
  a.goOn(2).play(4);
  b.goOn(3).play(5);
  carry(b, a);
  const save = a.saves.unfinished().find((one) => movesIn(one).length === 10);
  a.saves.end(save.label, save);
  b.goOn().play(3);
  exchange(a, b);
  expect(b.lengths()).toEqual([14]);
  b.goOn().play();
  expect(b.played()).toBe(1);
});

it('leaves nothing open when each device has finished one of two ways', () => {
  const [a, b] = bothIn(free);
  a.goOn(2).play(4);
  b.goOn(3).play(5);
  carry(b, a);
  a.goOn(
    1,
    a.saves.unfinished().find((one) => movesIn(one).length === 10),
  ).play();
  b.goOn().play();
  exchange(a, b);
  expect([a.lengths(), a.played()]).toEqual([[], 1]);
});

it('shows a daily deal that was begun on one device and finished on another as done, and no more', () => {
  const [a, b] = [device(), device()];
  sit(a, daily(), dice(1)).play(5);
  sit(b, daily(), dice(2)).play();
  exchange(a, b);
  expect([a.dailies.state(DATE), a.lengths()]).toEqual([{ done: true, begun: false, streak: 1, other: undefined }, []]);
});

it('keeps the later of two choices, and each that only one device has made', () => {
  const [a, b] = [device(), device()];
  a.profile.settings.choose({ theme: 'felt', face: 'pig' });
  carry(a, b);
  b.profile.settings.choose({ theme: 'wood' });
  a.profile.settings.choose({ muted: true });
  exchange(a, b);
  expect(a.profile.settings.now.value).toMatchObject({ theme: 'wood', face: 'pig', muted: true });
});

it('says of each match what it is', async () => {
  const app = device();
  await app.features.load('free-play');
  const kinds = [[{}], [{ stage: 4 }], [{ date: DATE }, true], [{ shared: true }], [{ shared: true, practice: true }]];
  expect(kinds.map(([label, isSecond]) => matchKind(app, label, isSecond))).toEqual([
    '',
    'Journey, stage 4',
    'Daily deal · May 1 · Second version, does not count',
    'Shared game',
    'Practice',
  ]);
});
