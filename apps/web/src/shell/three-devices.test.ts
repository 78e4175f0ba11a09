import { botSeat, OPPONENTS, skillOf } from '@skiptable/engine';
import { afterEach, expect, it, vi } from 'vitest';
import { carry, dice, fileOf, load, movesIn, shownBy, sit } from '../../test/progress.js';
import { memoryStore, openApp } from '../../test/rig.js';
import { routeToSave } from '../app/reopen.ts';
import { newGame, sharedGame } from '../app/routes.ts';
import { dailyPuzzle } from '../features/puzzles/daily.ts';
import { createScorecard } from '../features/puzzles/scorecard.ts';
import { today } from '../profile/calendar.ts';
import { familySeats } from '../profile/family.ts';
import { isOnWayOf } from '../profile/versions.ts';

const OPTIONS = { skippity: { size: 8 }, 'skip-bo': { stocks: [5, 5] } };
const GAMES = Object.keys(OPTIONS);

afterEach(() => vi.useRealTimers());

const nameOf = ({ profile }, id = profile.players.activeId.value) =>
  profile.players.all.value.find((player) => player.id === id).name ?? 'alone';

/** Plays at random on three devices. `played` is the plain list of what has counted, in order. */
function history(seed, names) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 0, 1) });
  const random = dice(seed);
  const { roll, pick } = random;
  const stores = [1, 2, 3].map(() => memoryStore());
  const devices = stores.map((store) => openApp(store));
  const [played, files, ended] = [[], [], new Set()];
  const { players, progressOf } = devices[0].profile;
  for (const [i, name] of names.entries()) progressOf(i ? players.add() : 'me').preferences.set({ name });
  for (const other of devices.slice(1)) carry(devices[0], other);

  function count(entry) {
    const isSame = (other) => ['name', 'game', 'id'].every((field) => other[field] === entry[field]);
    if (!played.some(isSame)) played.push(entry);
  }

  /** The first version of a match to be finished counts, for whoever sat at it. */
  function playAt(app, route) {
    if (route.name === 'daily' && !route.id && app.profile.of(route.game).dailies.resultOf({ date: route.date }))
      return;
    const { saves } = app.profile.of(route.game ?? (route.record ?? route.choice).game);
    const ids = saves.all().map(({ label }) => label.id);
    const table = sit(app, route, random).play(pick([0, 3, 8, 20, Infinity, Infinity]));
    if (!table.standing().outcome && route.name !== 'daily' && roll(3) === 0) table.undo(1 + roll(4)).play(roll(3));
    const [{ outcome, rounds }, { game, seats }] = [table.standing(), table.record()];
    const place = table.mode.place(table.record()).route;
    table.leave();
    if (!outcome) return;
    const id = (place.label ?? place.attempt ?? place).id;
    if (ids.filter((other) => other === id).length < 2)
      ended.add(`${place.label?.players ? 'all' : nameOf(app)} ${game} ${id}`);
    if (place.label?.shared) return;
    const skill = Math.max(...seats.map((seat) => skillOf(seat) ?? 0));
    for (const [seat, { kind, name = nameOf(app) }] of seats.entries()) {
      const row = skill ? OPPONENTS[Math.round(skill) - 1] : 'here';
      const best = Math.max(...rounds.map(({ scores }) => scores[seat]));
      if (kind === 'human') count({ name, game, id: id.split('~')[0], row, won: outcome.winners.includes(seat), best });
    }
  }

  const against = (game, seats) => newGame({ game, seats, options: OPTIONS[game] });
  const steps = [
    (app, game) => playAt(app, against(game, [{ kind: 'human' }, botSeat(1 + roll(3))])),
    (app, game) => playAt(app, { name: 'daily', game, date: today() }),
    (app, game) => playAt(app, { name: 'stage', game, stage: 1 + roll(2), how: pick([undefined, 'again']) }),
    (app, game) =>
      names[1] &&
      playAt(
        app,
        against(
          game,
          familySeats(app.profile, app.t).map(({ seat }) => seat),
        ),
      ),
    ...Array(4).fill((app, game) => {
      const save = pick(app.profile.of(game).saves.unfinished());
      if (save) playAt(app, routeToSave(app, save));
    }),
    (app, game) => {
      const save = pick(app.profile.of(game).saves.unfinished());
      if (save && !save.label.players) playAt(app, sharedGame({ record: save.record, finished: false }));
    },
    (app, game) => {
      const { saves } = app.profile.of(game);
      const save = pick(saves.unfinished());
      if (!save) return;
      const isOnlyVersion = saves.versionsOf(save.label).length === 1;
      saves.end(save.label, save);
      if (isOnlyVersion) ended.add(`${save.label.players ? 'all' : nameOf(app)} ${game} ${save.label.id}`);
    },
    (app, game) => {
      // A match in a room is seen by any number of devices, each time with the same result.
      const number = roll(6);
      const seen = played.find((one) => one.name === nameOf(app) && one.game === game && one.id === `room/${number}`);
      const result = seen ?? { id: `room/${number}`, at: Date.now(), won: roll(2) === 1 };
      app.profile.of(game).results.add([{ id: result.id, at: result.at, won: result.won, met: 'online' }]);
      app.profile.seats.keepToken(`room${number}`, `token${roll(3)}`, { held: roll(2) === 1 });
      count({ ...result, name: nameOf(app), game, row: 'online', best: 0 });
    },
    (app, game) => {
      const card = createScorecard(app.profile, game, dailyPuzzle(game, today()));
      card.beginTry();
      card[pick(['hint', 'reveal', 'solve', 'miss'])]();
    },
    (app, game) => app.profile.of(game).setup.save({ seats: [{ kind: 'human' }, botSeat(1 + roll(9))], options: {} }),
    (app) => app.profile.players.choose(pick(app.profile.players.all.value).id),
    (app) => devices.splice(devices.indexOf(app), 1, openApp(stores[devices.indexOf(app)])),
    ...Array(5).fill((app) => {
      files.push(fileOf(pick(devices)));
      load(app, roll(3) ? files.at(-1) : pick(files));
    }),
  ];
  for (let step = 0; step < 90; step++) {
    vi.setSystemTime(Date.now() + (1 + roll(90)) * 60_000);
    pick(steps)(pick(devices), pick(GAMES));
  }
  return { devices, stores, played, ended, random };
}

function plainCount(games) {
  const runs = games
    .map(({ won }) => (won ? 'w' : ' '))
    .join('')
    .split(' ');
  return {
    played: games.length,
    won: games.filter(({ won }) => won).length,
    streak: runs.at(-1).length,
    longest: Math.max(...runs.map(({ length }) => length)),
    best: Math.max(...games.map(({ best }) => best)),
  };
}

function shownToEach(app) {
  const { all, resume } = app.profile.players;
  return Object.fromEntries(all.value.map(({ id }) => resume(id) ?? [nameOf(app), shownBy(app, today())]));
}

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'history %i ends the same on all devices, and as a plain count has it',
  (seed) => {
    const { devices, stores, played, ended } = history(seed, seed % 2 ? [] : ['Ada', 'Ben']);
    for (const from of devices) for (const to of devices) carry(from, to);
    const [first, ...others] = [...devices, ...stores.map((store) => openApp(store))].map(shownToEach);
    for (const other of others) expect(other).toEqual(first);

    expect(played.length).toBeGreaterThan(5);
    for (const [name, shown] of Object.entries(first)) {
      for (const game of GAMES) {
        const own = played.filter((one) => one.name === name && one.game === game);
        const rows = [...new Set(own.map(({ row }) => row))].map((row) => [
          row,
          plainCount(own.filter((one) => one.row === row)),
        ]);
        expect(shown[game].statistics).toEqual(Object.fromEntries(rows));
        const open = shown[game].unfinished.flatMap(({ id }) => [`${name} ${game} ${id}`, `all ${game} ${id}`]);
        expect(open.filter((match) => ended.has(match))).toEqual([]);
      }
    }
  },
  60_000,
);

it.each([11, 12, 13])(
  'the files of history %i give one profile in any order, grouping and number',
  (seed) => {
    const { devices, random } = history(seed, []);
    const [a, b, c] = devices.map((app) => fileOf(app));
    function merged(...files) {
      const app = openApp();
      for (const file of files) load(app, file);
      return fileOf(app);
    }
    const whole = merged(a, b, c);
    const again = Array.from({ length: 4 }, () => random.pick([a, b, c]));
    expect([merged(c, b, a), merged(b, merged(c, a)), merged(...again, a, b, c), merged(whole, a)]).toEqual(
      Array(4).fill(whole),
    );

    // No line of play that a device has is lost, unless its match is over.
    const all = openApp();
    load(all, whole);
    for (const game of GAMES) {
      const { saves } = all.profile.of(game);
      for (const save of devices.flatMap(({ profile }) => profile.of(game).saves.unfinished())) {
        const logs = saves.versionsOf(save.label).map((other) => (other.version.log ?? movesIn(other)).join());
        const own = (save.version.log ?? movesIn(save)).join();
        const { ended, endedLogs = [] } = all.profile.storage.of('me', 'match').get(`${game}/${save.label.id}`);
        const hasEnded = ended || endedLogs.some((log) => isOnWayOf(save.version, log));
        expect(hasEnded || logs.some((log) => log.includes(own))).toBe(true);
      }
    }
  },
  60_000,
);
