import { type SkipBoPosition, type SkipBoState, skipBo } from '@skiptable/engine/skip-bo';
import { refusal } from '../core/options.ts';
import type { Goal, Task } from './puzzle.ts';

/** The mover's cards, with those built this turn. Only a draw adds to them. */
function cardsOf({ players, turn, played }: SkipBoPosition) {
  const { stock, hand, discards } = players[turn];
  return discards.reduce((sum, pile) => sum + pile.length, stock.length + hand.length + played);
}

export function skipBoGoal({ goal, position }: Task): Goal<SkipBoState> {
  if (goal !== 'win') throw refusal('bad-option', 'goal', 'must be win');
  const whole = skipBo.toPosition(skipBo.fromPosition(position));
  if (whole.partners || whole.rules.completed === 'restart') {
    throw refusal('bad-option', 'position', 'must have no partners and no restarted piles');
  }
  const [seat, dealt] = [whole.turn, cardsOf(whole)];
  // The other cards only slow the search. One is left to draw, so that a draw shows.
  const players = whole.players.map((player, other) =>
    other === seat ? player : { stock: player.stock.slice(-1), hand: [], discards: [[], [], [], []] },
  );
  return {
    start: skipBo.fromPosition({ ...whole, players, draw: [...whole.aside, ...whole.draw].slice(-1), aside: [] }),
    givesUp: (move) => !move.includes('>b'),
    read(state) {
      const now = skipBo.toPosition(state);
      const { stock, hand, discards } = now.players[seat];
      if (stock.length === 0) return { verdict: 'solved', key: '' };
      if (now.turn !== seat || cardsOf(now) > dealt) return { verdict: 'failed', key: '' };
      const values = now.builds.map(({ value }) => value).sort();
      return { verdict: null, key: `${stock.length} ${hand} ${discards.map((pile) => pile.length)} ${values}` };
    },
  };
}
