import type { GameRecord, Outcome } from '@skiptable/engine';
import { solePerson } from './names.ts';
import { LEVELS } from './setups.ts';
import { count, fields, formatOne, stored } from './storage.ts';

export interface Tally {
  readonly played: number;
  readonly won: number;
  /** Wins in a row, up to the last game. */
  readonly streak: number;
  readonly longest: number;
  /** The best score in one round. */
  readonly best: number;
}

export const NO_GAMES: Tally = { played: 0, won: 0, streak: 0, longest: 0, best: 0 };

function readTally(data: unknown): Tally {
  const { played, won, streak, longest, best } = fields(data);
  return { played: count(played), won: count(won), streak: count(streak), longest: count(longest), best: count(best) };
}

function readStatistics(data: unknown) {
  const { levels, counted } = formatOne(data);
  return {
    format: 1,
    levels: Object.fromEntries(Object.entries(fields(levels)).map(([level, tally]) => [level, readTally(tally)])),
    /** The latest matches' ids, so that one finished in two tabs counts once. */
    counted: Array.isArray(counted) ? counted.map(String) : [],
  };
}

const slot = (game: string) => stored(`statistics/${game}`, readStatistics);

export const statisticsOf = (game: string): Readonly<Partial<Record<string, Tally>>> => slot(game).load()?.levels ?? {};

/** Counts a finished match of one person against bots, under the strongest level among them. */
export function countMatch(id: string, { game, seats }: GameRecord, outcome: Outcome, rounds: readonly Outcome[]) {
  const seat = solePerson(seats);
  const level = LEVELS.findLast((candidate) => seats.some(({ kind }) => kind === candidate));
  const { levels = {}, counted = [] } = slot(game).load() ?? {};
  if (seat === null || !level || counted.includes(id)) return;
  const old = levels[level] ?? NO_GAMES;
  const won = outcome.winners.includes(seat);
  const streak = won ? old.streak + 1 : 0;
  const tally = {
    played: old.played + 1,
    won: old.won + Number(won),
    streak,
    longest: Math.max(old.longest, streak),
    best: Math.max(old.best, ...rounds.map(({ scores }) => scores[seat] ?? 0)),
  };
  slot(game).save({ format: 1, levels: { ...levels, [level]: tally }, counted: [...counted.slice(-19), id] });
}
