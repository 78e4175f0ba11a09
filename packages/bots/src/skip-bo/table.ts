import type { Card, SkipBoPosition } from '@skiptable/engine/skip-bo';
import { gameOver, refusal } from '../core/options.ts';

export const TOP = 12;
export const WILD = 13;
export const PILES = 4;

export const cardOf = (rank: number): Card => (rank === WILD ? 'W' : rank);
const rankOf = (card: Card) => (card === 'W' ? WILD : card);

/** The cards of one seat that everyone can see. */
export interface Showing {
  readonly seat: number;
  readonly stockTop: number;
  readonly stockSize: number;
  readonly handSize: number;
  readonly discards: readonly (readonly number[])[];
}

/** A view as the search reads it: every card a number, and the seats in order of play. */
export interface Table extends Showing {
  /** Sorted, so that twins lie together. */
  readonly hand: readonly number[];
  readonly rivals: readonly Showing[];
  readonly builds: readonly { readonly value: number; readonly size: number }[];
  /** The cards that can be drawn before any more piles are finished. */
  readonly supply: number;
  readonly played: number;
  readonly opensAny: boolean;
  readonly mustDiscard: boolean;
}

/** Reads the mover's view, and refuses anyone else's. */
export function readTable(view: SkipBoPosition): Table {
  if (!view?.players?.[view.turn] || !view.rules || ![view.builds, view.draw, view.aside].every(Array.isArray)) {
    throw refusal('bad-position', 'view', 'must be a view of this game, as skipBo.view gives it');
  }
  const { players, turn, rules } = view;
  if (view.passes >= players.length || players.some(({ stock }) => stock.length === 0)) throw gameOver();
  const seen = (card: Card | null | undefined) => {
    if (card) return rankOf(card);
    throw refusal('bad-position', 'view', `must be the mover's, but it hides cards that seat ${turn} can see`);
  };
  const [mover, ...rivals] = players.map((_, later): Showing => {
    const seat = (turn + later) % players.length;
    const { stock, hand, discards } = players[seat];
    return {
      seat,
      stockTop: seen(stock.at(-1)),
      stockSize: stock.length,
      handSize: hand.length,
      discards: discards.map((p) => p.map(rankOf)),
    };
  });
  return {
    seat: turn,
    stockTop: mover.stockTop,
    stockSize: mover.stockSize,
    handSize: mover.handSize,
    discards: mover.discards,
    hand: players[turn].hand.map(seen).sort((a, b) => a - b),
    rivals,
    builds: view.builds.map(({ cards, value }) => ({ value, size: cards.length })),
    supply: view.draw.length + view.aside.length,
    played: view.played,
    opensAny: rules.opening === 'any',
    mustDiscard: rules.discard === 'required',
  };
}
