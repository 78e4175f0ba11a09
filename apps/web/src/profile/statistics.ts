import { type GameRecord, LEVELS, OPPONENTS, type Seat, type Standing, skillOf } from '@skiptable/engine';
import * as v from 'valibot';
import { type Opponent, opponentAt, opponentIn } from '../ui/faces/opponents.ts';
import { solePerson } from '../ui/names.ts';
import { COUNT, FORMAT, newId, type Storage } from './storage.ts';
import type { Field, Result } from './strength.ts';

/** `streak` is the wins in a row up to the last game, and `best` the best score in one round. */
const TALLY = v.object({ played: COUNT, won: COUNT, streak: COUNT, longest: COUNT, best: COUNT });

export const SKILL = v.pipe(v.number(), v.minValue(1), v.maxValue(OPPONENTS.length));

/** One match: when it ended, in milliseconds since 1970, whether it was won, and the bots' skills. */
const RESULT = v.object({
  at: COUNT,
  won: v.picklist([0, 1]),
  rivals: v.pipe(v.array(SKILL), v.nonEmpty()),
  partner: v.optional(SKILL),
  handicap: v.optional(v.boolean()),
});

export const RESULTS_KEPT = 200;
/** The most games that a tally stands for, where its single results are not known. */
const TALLY_WEIGHT = 10;

const STATISTICS = v.object({
  format: FORMAT,
  /** By opponent. One who stands at a level goes by the level's name. */
  levels: v.record(v.string(), TALLY),
  /** The latest matches, oldest first. */
  results: v.optional(v.array(RESULT)),
  /** The latest matches' ids, so that one finished in two tabs counts once. */
  counted: v.fallback(v.array(v.string()), []),
  /** The name under which the games that were played here are known to other devices. */
  device: v.optional(v.string()),
  /** The part of `levels` that was played on other devices, by their names. So a file that is loaded twice counts once. */
  elsewhere: v.optional(v.record(v.string(), v.record(v.string(), v.pick(TALLY, ['played', 'won'])))),
});

export type Statistics = v.InferOutput<typeof STATISTICS>;

export const NO_GAMES = { played: 0, won: 0, streak: 0, longest: 0, best: 0 };

const keyOf = (opponent: Opponent) => LEVELS.find((kind) => opponentIn({ kind }) === opponent) ?? opponent;
const strongestIn = ({ rivals }: Field) => opponentAt(Math.max(...rivals));

/** The bots among these seats, of which one may be the person's `partner`. */
export const fieldOf = (seats: readonly Seat[], partner: number | null) => ({
  rivals: seats.flatMap((seat, i) => (i === partner ? [] : (skillOf(seat) ?? []))),
  partner: seats.map(skillOf).find((_, i) => i === partner),
});

export function createStatistics(storage: Storage, game: string) {
  const slot = storage.slot(`statistics/${game}`, STATISTICS);
  const against = (opponent: Opponent) => slot.load()?.levels[keyOf(opponent)] ?? NO_GAMES;
  const dated = () => slot.load()?.results ?? [];
  const even = () => dated().filter(({ handicap }) => !handicap);

  /** The games that only the tallies know of, as one result for each opponent. */
  const earlier = () =>
    OPPONENTS.flatMap((opponent, i): Result[] => {
      const known = dated().filter((result) => strongestIn(result) === opponent);
      const played = against(opponent).played - known.length;
      const won = Math.max(0, against(opponent).won - known.filter((result) => result.won).length);
      const weight = Math.min(played, TALLY_WEIGHT);
      return played > 0 ? [{ rivals: [i + 1], won: Math.min(1, won / played), weight }] : [];
    });

  return {
    slot,
    against,
    dated,
    /** The dated results that tell of the player's strength. */
    even,
    earlier,
    /** All that is known of the player's strength, oldest first. */
    results: (): Result[] => [...earlier(), ...even()],
    /** Counts a finished match of one person against bots, under the strongest of those who were no `partner`. */
    count(
      id: string,
      { seats }: Pick<GameRecord, 'seats'>,
      { outcome, rounds }: Pick<Standing, 'outcome' | 'rounds'>,
      partner: number | null = null,
      handicap = false,
    ) {
      const [seat, field] = [solePerson(seats), fieldOf(seats, partner)];
      const { levels = {}, counted = [], device = newId(), elsewhere } = slot.load() ?? {};
      if (!outcome || seat === null || field.rivals.length === 0 || counted.includes(id)) return;
      const opponent = strongestIn(field);
      const old = against(opponent);
      const won: 0 | 1 = outcome.winners.includes(seat) ? 1 : 0;
      const streak = won ? old.streak + 1 : 0;
      const tally = {
        played: old.played + 1,
        won: old.won + won,
        streak,
        longest: Math.max(old.longest, streak),
        best: Math.max(old.best, ...rounds.map(({ scores }) => scores[seat] ?? 0)),
      };
      // A time tells a result from every other, and keeps their order if the clock is put back.
      const at = Math.max(Date.now(), (dated().at(-1)?.at ?? 0) + 1);
      slot.save({
        format: 1,
        levels: { ...levels, [keyOf(opponent)]: tally },
        results: [...dated(), { at, won, ...field, ...(handicap && { handicap }) }].slice(-RESULTS_KEPT),
        counted: [...counted.slice(-19), id],
        device,
        elsewhere,
      });
    },
  };
}
