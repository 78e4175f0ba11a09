import { leaders } from '../core/standing.ts';
import type { SkipBoEvent, SkipBoState } from './types.ts';

const FOR_WINNING = 25;
const FOR_EACH_CARD = 5;

/** The game is over when a stock is empty, or when everybody has passed in turn. */
export const isOver = ({ players, passes }: SkipBoState) =>
  passes === players.length || players.some(({ stock }) => stock.length === 0);

/** The smallest stock wins. Only an empty one scores. */
export function result({ players }: SkipBoState): SkipBoEvent & { type: 'over' } {
  const sizes = players.map(({ stock }) => stock.length);
  const points = FOR_WINNING + FOR_EACH_CARD * sizes.reduce((a, b) => a + b);
  return {
    type: 'over',
    reason: sizes.includes(0) ? 'stock' : 'blocked',
    winners: leaders(sizes.map((size) => -size)),
    scores: sizes.map((size) => (size === 0 ? points : 0)),
  };
}
