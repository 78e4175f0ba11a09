import { leaders } from '../core/standing.ts';
import { COLOURS } from './board.ts';
import type { SkippityEvent } from './types.ts';

/** A set is one skipper of each colour. */
export const setsOf = (counts: readonly number[]) => Math.min(...counts);

/** Counts one seat's `captured` text: each colour in the order `ROYGB`, its sets, and all its skippers. */
export function tally(captured: string): { counts: number[]; sets: number; skippers: number } {
  const counts = COLOURS.map((colour) => captured.split(colour).length - 1);
  return { counts, sets: setsOf(counts), skippers: captured.length };
}

/** Most sets wins; on a tie, most skippers; then the win is shared. */
export function result(captured: readonly (readonly number[])[]): SkippityEvent & { type: 'over' } {
  const scores = captured.map(setsOf);
  const level = leaders(scores);
  const skippers = captured.map((counts, seat) => (level.includes(seat) ? counts.reduce((a, b) => a + b) : -1));
  const winners = leaders(skippers);
  const reason = level.length === 1 ? 'sets' : winners.length === 1 ? 'skippers' : 'shared';
  return { type: 'over', reason, winners, scores };
}
