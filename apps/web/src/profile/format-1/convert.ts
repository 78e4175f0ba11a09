// Turns what format 1 stored into entries of the first player. The same things always give the same entries.
import { type Game, OPPONENTS, replayMatch } from '@skiptable/engine';
import * as v from 'valibot';
import { packJson } from '../../platform/packing.ts';
import { opponentIn } from '../../ui/faces/opponents.ts';
import { bookmarkId } from '../bookmarks.ts';
import { addDays } from '../calendar.ts';
import { isKnownTime } from '../fields.ts';
import { DEVICE, dailyId, FIRST_PLAYER, replayId } from '../ids.ts';
import { ENDED, type Fields, type KindName } from '../kinds.ts';
import { readSetup } from '../setups.ts';
import { type Entry, entry } from '../store/entries.ts';
import * as old from './schemas.ts';

/** Format 1 has no time for most things. This gives one for a value, or none if that is to be left out. */
export type Stamp = (name: string, value: unknown) => number | undefined;

/** Each key's way of making entries of its value. One that throws has still given those before the flaw. */
type Converters = Readonly<Record<string, (value: unknown) => Iterable<Entry>>>;

/** More days in a row than there have been since the first release. */
const LONGEST_STREAK = 3660;
/** Format 1 stored these although nobody had chosen them. */
const DEFAULTS: Readonly<Record<string, unknown>> = { speed: 'normal', muted: false, name: '' };

const own = <Name extends KindName>(name: Name, id: string, fields: Fields<Name>) =>
  entry(FIRST_PLAYER, name, id, fields);

function* preferences(choices: object, stamp: Stamp) {
  for (const [name, value] of Object.entries(choices)) {
    const at = value === undefined ? undefined : stamp(name, value);
    if (at !== undefined)
      yield own('preference', name, { at: value === DEFAULTS[name] && !isKnownTime(at) ? 0 : at, value });
  }
}

/** A match that the tallies have. Its result takes the place of any other, or the match would count twice. */
function* tallied(id: string, known: Omit<Fields<'result'>, 'at'> = {}) {
  yield own('result', id, { ...known, at: 0 });
  yield own('match', id, ENDED);
}

function* statistics(game: string, value: unknown) {
  const { levels, results, counted, device = 'unnamed', elsewhere } = v.parse(old.STATISTICS, value);
  for (const [level, { played, won, streak, longest, best }] of Object.entries(levels)) {
    const opponent = v.is(old.LEVEL, level) ? opponentIn({ kind: level }) : OPPONENTS.find((name) => name === level);
    const others = Object.entries(elsewhere).flatMap(([name, all]) => (all[level] ? { name, ...all[level] } : []));
    const rest = (total: number, figure: 'played' | 'won') =>
      Math.max(
        0,
        others.reduce((left, other) => left - other[figure], total),
      );
    const shares = [...others, { name: device, played: rest(played, 'played'), won: rest(won, 'won') }];
    const devices = Object.fromEntries(shares.map(({ name, ...share }) => [name, share]));
    yield own('tally', `${game}/${opponent}`, { devices, run: { played, streak }, longest, best });
    // The trophy for wins in a row went by this.
    yield own('feat', 'streak', { count: longest });
  }
  for (const { won, ...result } of results) {
    yield own('result', `${game}/at/${result.at}`, { ...result, won: won === 1, tallied: true });
  }
  for (const id of counted) yield* tallied(`${game}/${id}`);
}

function* dailyResults(game: string, value: unknown) {
  const { earlier, ...latest } = v.parse(old.DAILY_RESULTS, value);
  const known = new Set<string>();
  for (const { date, streak, won, scores } of [...earlier, latest]) {
    yield* tallied(`${game}/${dailyId(date)}`, { won, scores });
    known.add(date);
    // Of other days, only a streak tells.
    for (let back = 1; back < Math.min(streak, LONGEST_STREAK); back++) {
      const day = addDays(date, -back);
      if (known.has(day)) break;
      yield* tallied(`${game}/${dailyId(day)}`);
    }
  }
}

function convertersOfGame(game: Game, stamp: Stamp): Converters {
  /** `age` puts matches in order that have the same stamp. */
  function* match(value: unknown, age = 0) {
    const { format: _, id: given, record, ...label } = v.parse(old.SAVE, value);
    const moments = [...replayMatch(game, record)];
    const id = `${game.id}/${label.date ? dailyId(label.date) : given}`;
    const outcome = moments.at(-1)?.standing.outcome;
    const at = stamp(id, [record, label.helped]);
    if (outcome) {
      const [seats, winners, scores] = [
        record.seats.map((seat) => ({ ...seat })),
        [...outcome.winners],
        [...outcome.scores],
      ];
      const finished = { at: 0, seats, winners, scores, packed: packJson(record) };
      yield own('replay', `${game.id}/${replayId(record)}`, finished);
      yield own('match', id, ENDED);
    } else if (at !== undefined) {
      const kept = !label.stage || moments.some(({ move }) => move && record.seats[move.seat]?.kind === 'human');
      yield own('match', id, { ...label, kept: kept || undefined, versions: [{ at: Math.max(0, at - age), record }] });
    }
  }

  /** A match that is damaged does not take the others with it. */
  function* matches(value: unknown) {
    const flaws: unknown[] = [];
    for (const [i, save] of v.parse(old.SAVES, value).saves.entries()) {
      try {
        yield* match(save, i + 1);
      } catch (flaw) {
        flaws.push(flaw);
      }
    }
    if (flaws.length > 0) throw flaws[0];
  }

  const converters: Converters = {
    save: match,
    daily: match,
    last: match,
    unfinished: matches,
    stages: matches,
    statistics: (value) => statistics(game.id, value),
    'daily-result': (value) => dailyResults(game.id, value),
    'online-results': (value) =>
      v
        .parse(old.ONLINE_RESULTS, value)
        .results.map(({ id, ...result }) => own('result', `${game.id}/${id}`, { ...result, met: 'online' })),
    setup(value) {
      const { format: _, ...setup } = v.parse(old.ANYTHING, value);
      return preferences({ [`setup/${game.id}`]: readSetup(game, setup) }, stamp);
    },
    journey: (value) => v.parse(old.STARS, value).marks.map((mark, i) => own('stars', `${game.id}/${i + 1}`, { mark })),
    *puzzles(value) {
      const { marks, days } = v.parse(old.PUZZLES, value);
      for (const [id, mark] of Object.entries(marks)) yield own('puzzle', `${game.id}/${id}`, { mark });
      for (const { date, ...day } of days) yield own('day', `${game.id}/${date}`, day);
    },
  };
  return Object.fromEntries(Object.entries(converters).map(([name, convert]) => [`${name}/${game.id}`, convert]));
}

const convertersOf = (games: readonly Game[], stamp: Stamp): Converters => ({
  settings(value) {
    const { format: _, ...settings } = v.parse(old.ANYTHING, value);
    return preferences(settings, stamp);
  },
  *online(value) {
    const { name, playing, rooms, notes, seeking, notifies, mutesEmotes } = v.parse(old.ONLINE, value);
    const searches = Object.fromEntries(Object.entries(seeking).map(([game, token]) => [`seeking/${game}`, token]));
    yield* preferences({ name, notifies, mutesEmotes, ...searches }, stamp);
    for (const [key, token] of Object.entries(rooms)) {
      const room = key.replace('room ', '');
      // A watcher's place was never listed.
      const seat = { ...notes[key], held: !notes[key]?.closed, playing: room === playing };
      const at = stamp(key, [token, seat]);
      if (at !== undefined) yield own('seat', `${room}/${token}`, { ...seat, at });
    }
  },
  trophies: (value) =>
    Object.entries(v.parse(old.TROPHIES, value).best).map(([name, count]) => own('feat', name, { count })),
  history: (value) =>
    v.parse(old.HISTORY, value).matches.map(({ id, game, ...rest }) => own('replay', `${game}/${id}`, rest)),
  tables: (value) =>
    v
      .parse(old.TABLES, value)
      .bookmarks.map(({ time, ...mark }) =>
        entry(DEVICE, 'bookmark', bookmarkId(mark.table, mark.link), { ...mark, at: time }),
      ),
  ...Object.fromEntries(games.flatMap((game) => Object.entries(convertersOfGame(game, stamp)))),
});

/** Every key that format 1 has for these games. */
export const keysOf = (games: readonly Game[]) => Object.keys(convertersOf(games, () => 0));

/** The entries that these things give, and the keys of those that are `flawed`. `read` may throw, or have nothing. */
export function convert(read: (key: string) => unknown, games: readonly Game[], stamp: Stamp) {
  const [entries, flawed]: [Entry[], string[]] = [[], []];
  for (const [key, converter] of Object.entries(convertersOf(games, stamp))) {
    try {
      const value = read(key);
      if (value !== undefined) for (const made of converter(value)) entries.push(made);
    } catch {
      flawed.push(key);
    }
  }
  return { entries, flawed };
}
