import { sorted } from './cards.ts';
import type { SkipBoEvent, SkipBoPosition, SkipBoState } from './types.ts';

export const toPosition = (state: SkipBoState): SkipBoPosition => ({
  rules: { ...state.rules },
  draw: [...state.draw],
  aside: sorted(state.aside),
  builds: state.builds.map(({ cards, value }) => ({ cards: [...cards], value })),
  players: state.players.map(({ stock, hand, discards }) => ({
    stock: [...stock],
    hand: sorted(hand),
    discards: discards.map((pile) => [...pile]),
  })),
  turn: state.turn,
  played: state.played,
  passes: state.passes,
  ...(state.partners && { partners: true }),
});

const faceDown = (cards: readonly unknown[]) => cards.map(() => null);

/** Hidden are the draw pile, each stock below its top card, and the other players' hands. */
export function view(state: SkipBoState, seat: number | null): SkipBoPosition {
  const position = toPosition(state);
  return {
    ...position,
    draw: faceDown(position.draw),
    players: position.players.map(({ stock, hand, discards }, owner) => ({
      stock: stock.map((card, i) => (i === stock.length - 1 ? card : null)),
      hand: owner === seat ? hand : faceDown(hand),
      discards,
    })),
  };
}

export const redact = (event: SkipBoEvent, seat: number | null): SkipBoEvent =>
  event.type === 'draw' && event.seat !== seat ? { ...event, cards: faceDown(event.cards) } : event;
