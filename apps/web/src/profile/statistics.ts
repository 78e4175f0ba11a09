// Nothing here is stored. All of it is worked out from the results.
import { OPPONENTS, type Seat, skillOf } from '@skiptable/engine';
import { type Opponent, opponentAt } from '../ui/faces/opponents.ts';
import type { Result, Results } from './results.ts';
import type { Storage } from './store/storage.ts';
import type { Evidence } from './strength.ts';

/** `streak` is the wins in a row up to the last game, and `best` the best score in one round. */
export type Tally = Readonly<Record<'played' | 'won' | 'streak' | 'longest' | 'best', number>>;

const NO_GAMES: Tally = { played: 0, won: 0, streak: 0, longest: 0, best: 0 };

/** Earlier games than these say next to nothing of a player's strength now. */
const STRENGTH_GAMES = 200;
/** The most games that a tally stands for, where its single results are not known. */
const TALLY_WEIGHT = 10;

/** The tally after these results, which are in order. */
export const tallyOf = (results: readonly Pick<Result, 'won' | 'best'>[], start = NO_GAMES) =>
  results.reduce((before: Tally, { won, best = 0 }) => {
    const streak = won ? before.streak + 1 : 0;
    return {
      played: before.played + 1,
      won: before.won + (won ? 1 : 0),
      streak,
      longest: Math.max(before.longest, streak),
      best: Math.max(before.best, best),
    };
  }, start);

/** The bots among these seats, of which one may be the person's `partner`. */
export const fieldOf = (seats: readonly Seat[], partner: number | null) => ({
  rivals: seats.flatMap((seat, i) => (i === partner ? [] : (skillOf(seat) ?? []))),
  partner: seats.map(skillOf).find((_, i) => i === partner),
});

export function createStatistics(storage: Storage, player: string, game: string, results: Results) {
  const againstBots = () => results.all().flatMap((one) => (one.rivals ? { ...one, rivals: one.rivals } : []));
  /** A game counts under the strongest bot who was no partner. */
  const resultsAgainst = (opponent: Opponent) =>
    results.all().filter(({ rivals }) => rivals && opponentAt(Math.max(...rivals)) === opponent);

  /** What format 1 had counted. */
  function oldTally(opponent: Opponent): Tally {
    const stored = storage.of(player, 'tally').get(`${game}/${opponent}`);
    if (!stored) return NO_GAMES;
    const { devices, run, longest, best } = stored;
    const sum = (figure: 'played' | 'won') => Object.values(devices).reduce((total, own) => total + own[figure], 0);
    return { played: sum('played'), won: sum('won'), streak: run.streak, longest, best };
  }

  function against(opponent: Opponent): Tally {
    const [all, old] = [resultsAgainst(opponent), oldTally(opponent)];
    const since = all.filter(({ tallied }) => !tallied);
    const tally = tallyOf(since, old);
    const tallied = all.length - since.length;
    if (all.slice(0, tallied).every((result) => result.tallied)) return tally;
    // A tab of format 1 has played on, so its streak does not know of the games in between.
    const { streak, longest } = tallyOf(all, { ...old, streak: Math.max(0, old.streak - tallied) });
    return { ...tally, streak, longest };
  }

  /** The games that only a tally knows of, as one result for each opponent. */
  const undated = () =>
    OPPONENTS.flatMap((opponent, i): Evidence[] => {
      const old = oldTally(opponent);
      if (old.played === 0) return [];
      const dated = tallyOf(resultsAgainst(opponent).filter(({ tallied }) => tallied));
      const [played, won] = [old.played - dated.played, Math.max(0, old.won - dated.won)];
      const weight = Math.min(played, TALLY_WEIGHT);
      return played > 0 ? [{ rivals: [i + 1], won: Math.min(1, won / played), weight }] : [];
    });

  /** The latest results that tell of the player's strength. */
  const even = () =>
    againstBots()
      .filter(({ handicap }) => !handicap)
      .slice(-STRENGTH_GAMES);

  return {
    againstBots,
    against,
    /** Of the games in which the player met people there. */
    met: (where: NonNullable<Result['met']>) => results.all().filter(({ met }) => met === where),
    even,
    undated,
    /** All that is known of the player's strength, oldest first. */
    evidence: (): Evidence[] => [...undated(), ...even().map((one) => ({ ...one, won: one.won ? 1 : 0 }))],
  };
}
