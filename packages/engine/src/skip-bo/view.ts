import { at } from '../core/check.ts';
import { DECK, sorted } from './cards.ts';
import type { Card, SkipBoEvent, SkipBoPosition, SkipBoState } from './types.ts';

/** A copy of the table, with these in the places where cards may be hidden. */
const tableWith = (state: SkipBoState, draw: SkipBoPosition['draw'], players: SkipBoPosition['players']) => ({
  rules: { ...state.rules },
  draw,
  aside: sorted(state.aside),
  builds: state.builds.map(({ cards, value }) => ({ cards: cards.slice(), value })),
  players,
  turn: state.turn,
  played: state.played,
  passes: state.passes,
  ...(state.partners && { partners: true as const }),
});

const copies = <T>(piles: readonly (readonly T[])[]) => piles.map((pile) => pile.slice());

export function toPosition(state: SkipBoState): SkipBoPosition {
  const players = state.players.map(({ stock, hand, discards }) => ({
    stock: stock.slice(),
    hand: sorted(hand),
    discards: copies(discards),
  }));
  return tableWith(state, state.draw.slice(), players);
}

const ALL_FACE_DOWN = /* @__PURE__ */ DECK.map((): Card | null => null);
const faceDown = (cards: readonly unknown[]) => ALL_FACE_DOWN.slice(0, cards.length);

function topFaceUp(stock: readonly Card[]) {
  const shown = faceDown(stock);
  if (stock.length > 0) shown[stock.length - 1] = at(stock, stock.length - 1);
  return shown;
}

/** Hidden are the draw pile, each stock below its top card, and the other players' hands. */
export function view(state: SkipBoState, seat: number | null): SkipBoPosition {
  const players = state.players.map(({ stock, hand, discards }, owner) => ({
    stock: topFaceUp(stock),
    hand: owner === seat ? sorted(hand) : faceDown(hand),
    discards: copies(discards),
  }));
  return tableWith(state, faceDown(state.draw), players);
}

export const redact = (event: SkipBoEvent, seat: number | null): SkipBoEvent =>
  event.type === 'draw' && event.seat !== seat ? { ...event, cards: faceDown(event.cards) } : event;
