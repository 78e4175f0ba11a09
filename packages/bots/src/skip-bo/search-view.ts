import { type Card, partnerOf, type SkipBoPosition } from '@skiptable/engine/skip-bo';
import { gameOver, refusal } from '../core/options.ts';

export const TOP = 12;
export const WILD = 13;
export const PILES = 4;

export const cardOf = (rank: number): Card => (rank === WILD ? 'W' : rank);
export const rankOf = (card: Card) => (card === 'W' ? WILD : card);

export interface Stock {
  readonly seat: number;
  readonly top: number;
  readonly size: number;
}

/** The cards that one seat plays from and everyone can see. A partner's come after its own. */
export interface Side {
  readonly seat: number;
  /** Those that are not empty. */
  readonly stocks: readonly Stock[];
  /** The cards in all of them. */
  readonly stockSize: number;
  readonly handSize: number;
  readonly discards: readonly (readonly number[])[];
}

/** A view as the search reads it: every card a number. */
export interface SearchView extends Side {
  /** Sorted, so that twins lie together. */
  readonly hand: readonly number[];
  /** The next player. */
  readonly rival: Side;
  readonly paired: boolean;
  readonly players: number;
  readonly builds: readonly { readonly value: number; readonly size: number }[];
  /** The cards that can be drawn before any more piles are finished. */
  readonly supply: number;
  readonly played: number;
  readonly opensAny: boolean;
  /** Whether a pile that is finished now would be restarted from the draw pile. */
  readonly restarts: boolean;
  readonly mustDiscard: boolean;
}

/** Reads the mover's view, and refuses anyone else's. */
export function readSearchView(view: SkipBoPosition): SearchView {
  if (!view?.players?.[view.turn] || !view.rules || ![view.builds, view.draw, view.aside].every(Array.isArray)) {
    throw refusal('bad-position', 'view', 'must be a view of this game, as skipBo.view gives it');
  }
  const { players, turn, rules } = view;
  const seen = (card: Card | null | undefined) => {
    if (card) return rankOf(card);
    throw refusal('bad-position', 'view', `must be the mover's, but it hides cards that seat ${turn} can see`);
  };
  const sides = players.map(({ hand }, seat): Side => {
    const team = [seat, partnerOf(view, seat) ?? []].flat();
    const stocks = team.flatMap((owner) => {
      const { stock } = players[owner];
      return stock.length > 0 ? { seat: owner, top: seen(stock.at(-1)), size: stock.length } : [];
    });
    return {
      seat,
      stocks,
      stockSize: stocks.reduce((sum, { size }) => sum + size, 0),
      handSize: hand.length,
      discards: team.flatMap((owner) => players[owner].discards.map((pile) => pile.map(rankOf))),
    };
  });
  if (view.passes >= players.length || sides.some(({ stockSize }) => stockSize === 0)) throw gameOver();
  const { stocks, stockSize, handSize, discards } = sides[turn];
  return {
    seat: turn,
    stocks,
    stockSize,
    handSize,
    discards,
    hand: players[turn].hand.map(seen).sort((a, b) => a - b),
    rival: sides[(turn + 1) % players.length],
    paired: view.partners === true,
    players: players.length,
    builds: view.builds.map(({ cards, value }) => ({ value, size: cards.length })),
    supply: view.draw.length + view.aside.length,
    played: view.played,
    opensAny: rules.opening === 'any',
    restarts: rules.completed === 'restart' && !players.some(({ stock }) => stock.at(-1) === 1),
    mustDiscard: rules.discard === 'required',
  };
}
