import { type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import collection from '../../../../../puzzles/skip-bo.json';
import { at } from '../../../../ui/at.ts';
import type { GamePuzzles } from '../../game-puzzles.ts';
import { OpenCards } from './open-cards.tsx';

const stockIn = ({ players }: SkipBoPosition) => at(players, 0).stock;

/** The solver's cards, with those built this turn. Only a draw adds to them. */
function cardsIn({ players, played }: SkipBoPosition) {
  const { stock, hand, discards } = at(players, 0);
  return [stock, hand, ...discards].flat().length + played;
}

export const puzzles: GamePuzzles<SkipBoPosition> = {
  all: collection.puzzles,
  endButton: false,
  label: ({ position }, t) =>
    t('puzzles.label.stock', { count: stockIn(skipBo.toPosition(skipBo.fromPosition(position))).length }),
  task: ({ start }, t) => ({ goal: t('puzzles.goal.stock'), terms: t(`puzzles.terms.${start.rules.opening}`) }),
  nudge(_, plan, t) {
    const pile = plan.find((move) => move.startsWith('s>'))?.charAt(3);
    if (plan[0]?.startsWith('s>')) return null;
    return { text: t('puzzles.nudge.pile', { count: Number(pile) }), spot: `b${pile}` };
  },
  miss({ start, view }, t) {
    const hasDrawn = view.turn === 0 && cardsIn(view) > cardsIn(start);
    return hasDrawn ? t('puzzles.miss.drawn') : t('puzzles.miss.stock', { count: stockIn(view).length });
  },
  faceUp: ({ start, view }) => <OpenCards dealt={stockIn(start)} own={at(view.players, 0)} />,
};
