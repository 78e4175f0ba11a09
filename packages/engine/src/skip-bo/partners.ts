import type { Source } from './types.ts';

interface Seating {
  readonly players: readonly unknown[];
  readonly partners?: boolean | undefined;
}

/** The seat opposite, in a position or view of a game with partners; otherwise `null`. */
export const partnerOf = ({ players: { length }, partners }: Seating, seat: number): number | null =>
  partners ? (seat + length / 2) % length : null;

/** Whose card a seat plays from this source; `null` if it names a partner that there is not. */
export const ownerOf = (table: Seating, seat: number, source: Source) =>
  'partner' in source ? partnerOf(table, seat) : seat;
