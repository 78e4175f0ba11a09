import { type GameRecord, LEVELS, type Standing } from '@skiptable/engine';
import * as v from 'valibot';
import { solePerson } from '../kit/names.ts';
import { COUNT, FORMAT, newId, type Storage } from './storage.ts';

/** `streak` is the wins in a row up to the last game, and `best` the best score in one round. */
const TALLY = v.object({ played: COUNT, won: COUNT, streak: COUNT, longest: COUNT, best: COUNT });

const STATISTICS = v.object({
  format: FORMAT,
  levels: v.record(v.string(), TALLY),
  /** The latest matches' ids, so that one finished in two tabs counts once. */
  counted: v.fallback(v.array(v.string()), []),
  /** The name under which the games that were played here are known to other devices. */
  device: v.optional(v.string()),
  /** The part of `levels` that was played on other devices, by their names. So a file that is loaded twice counts once. */
  elsewhere: v.optional(v.record(v.string(), v.record(v.string(), v.pick(TALLY, ['played', 'won'])))),
});

export type Statistics = v.InferOutput<typeof STATISTICS>;

export const NO_GAMES = { played: 0, won: 0, streak: 0, longest: 0, best: 0 };

export function createStatistics(storage: Storage, game: string) {
  const slot = storage.slot(`statistics/${game}`, STATISTICS);
  const against = (level: string) => slot.load()?.levels[level] ?? NO_GAMES;

  return {
    slot,
    against,
    /** Counts a finished match of one person against bots, under the strongest level among those who were no `partner`. */
    count(
      id: string,
      { seats }: Pick<GameRecord, 'seats'>,
      { outcome, rounds }: Pick<Standing, 'outcome' | 'rounds'>,
      partner: number | null = null,
    ) {
      const seat = solePerson(seats);
      const level = LEVELS.findLast((candidate) =>
        seats.some(({ kind }, other) => kind === candidate && other !== partner),
      );
      const { levels = {}, counted = [], device = newId(), elsewhere } = slot.load() ?? {};
      if (!outcome || seat === null || !level || counted.includes(id)) return;
      const old = against(level);
      const won = outcome.winners.includes(seat);
      const streak = won ? old.streak + 1 : 0;
      const tally = {
        played: old.played + 1,
        won: old.won + Number(won),
        streak,
        longest: Math.max(old.longest, streak),
        best: Math.max(old.best, ...rounds.map(({ scores }) => scores[seat] ?? 0)),
      };
      slot.save({
        format: 1,
        levels: { ...levels, [level]: tally },
        counted: [...counted.slice(-19), id],
        device,
        elsewhere,
      });
    },
  };
}
