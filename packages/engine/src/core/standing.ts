import type { Game, Outcome } from './game.ts';

/** The seats that have the highest of these values. */
export function leaders(values: readonly number[]): number[] {
  const best = Math.max(...values);
  return values.flatMap((value, seat) => (value === best ? [seat] : []));
}

/** Where a match stands. */
export interface Standing {
  /** The outcome of each finished round. */
  readonly rounds: readonly Outcome[];
  /** Each seat's points so far. */
  readonly totals: readonly number[];
  /** The result of the whole match, or `null` while it goes on. */
  readonly outcome: Outcome | null;
}

/** Adds up the finished rounds. Without a target, the first round is the whole match. */
export function standing(
  game: Game,
  match: { readonly seats: readonly unknown[]; readonly target?: number | undefined },
  rounds: readonly Outcome[],
): Standing {
  const totals = match.seats.map((_, seat) => rounds.reduce((sum, { scores }) => sum + (scores[seat] ?? 0), 0));
  if (match.target === undefined) return { rounds, totals, outcome: rounds[0] ?? null };
  const scoreless = rounds.length - 1 - rounds.findLastIndex(({ scores }) => scores.some((score) => score !== 0));
  const over = Math.max(...totals) >= match.target || scoreless >= (game.match?.scorelessRounds ?? Infinity);
  return { rounds, totals, outcome: over ? { winners: leaders(totals), scores: totals } : null };
}
