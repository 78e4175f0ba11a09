import { oddsOf } from '../core/odds.ts';
import { CHANCE_WEIGHTS } from './chance-weights.ts';

/** What looking ahead makes of a table. `worth` is in sets, for the seat that asked. */
export type Outlook = { readonly worth: number } & (
  | { readonly set: 'over'; readonly shares: readonly number[] }
  | {
      readonly set: 'two';
      readonly toCome: number;
      readonly seat: number;
      readonly mover: number;
      /** Where the search sees the game through: the turns that it took to, and the seat's margin, below 0 for a loss. */
      readonly end: { readonly turns: number; readonly margin: number } | null;
    }
  | {
      readonly set: 'more';
      readonly toCome: number;
      readonly mover: number;
      /** For each seat: its worth now, its mean worth where the rollouts stop, and its share of their wins. */
      readonly seats: readonly { readonly now: number; readonly later: number; readonly wins: number }[];
    }
);

/** A lead tells more as the board empties: luck adds up with the square root of the captures to come. */
export function signsOf(outlook: Exclude<Outlook, { set: 'over' }>) {
  const near = 1 / Math.sqrt(outlook.toCome + 1);
  if (outlook.set === 'more') {
    const { seats, mover } = outlook;
    return seats.map(({ now, later, wins }, seat) => {
      const wait = ((seat - mover + seats.length) % seats.length) / seats.length;
      return [later, later * near, now * near, wins, wins * near, -wait * near];
    });
  }
  const { seat, mover, worth, end } = outlook;
  // `hard` sees two turns ahead, so it lets a long or narrow win slip.
  const side = Math.sign(end?.margin ?? 0);
  const signs = end
    ? [0, 0, 0, side, side / end.turns, side * Math.min(1, Math.abs(end.margin))]
    : [worth, worth * near, seat === mover ? near : -near, 0, 0, 0];
  return [0, 1].map((other) => signs.map((sign) => (other === seat ? sign : 0)));
}

/** Each seat's chance. A shared win is split. */
export const chancesOf = (outlook: Outlook): number[] =>
  outlook.set === 'over' ? [...outlook.shares] : oddsOf(signsOf(outlook), CHANCE_WEIGHTS[outlook.set]);
