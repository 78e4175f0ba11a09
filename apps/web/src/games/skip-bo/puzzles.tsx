import { type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { at } from '../../kit/at.ts';
import type { GamePuzzles } from '../puzzles/game-puzzles.ts';
import { OpenCards } from './open-cards.tsx';

const stockIn = ({ players }: SkipBoPosition) => at(players, 0).stock;

/** The solver's cards, with those built this turn. Only a draw adds to them. */
function cardsIn({ players, played }: SkipBoPosition) {
  const { stock, hand, discards } = at(players, 0);
  return [stock, hand, ...discards].flat().length + played;
}

export const skipBoPuzzles: GamePuzzles<SkipBoPosition> = {
  load: () => import('../../../puzzles/skip-bo.json'),
  endButton: false,
  label: ({ position }, say) =>
    say('label.stock', { count: stockIn(skipBo.toPosition(skipBo.fromPosition(position))).length }),
  task: ({ start }, say) => ({ goal: say('goal.stock'), terms: say(`terms.${start.rules.opening}`) }),
  nudge(_, plan, say) {
    const pile = plan.find((move) => move.startsWith('s>'))?.charAt(3);
    return plan[0]?.startsWith('s>') ? null : say('nudge.pile', { count: Number(pile) });
  },
  miss({ start, view }, say) {
    const hasDrawn = view.turn === 0 && cardsIn(view) > cardsIn(start);
    return hasDrawn ? say('miss.drawn') : say('miss.stock', { count: stockIn(view).length });
  },
  faceUp: ({ start, view }, say) => <OpenCards dealt={stockIn(start)} own={at(view.players, 0)} say={say} />,
};
