import { type SkippityPosition, tally } from '@skiptable/engine/skippity';
import { skippityDrawing } from '@skiptable/table/skippity';
import collection from '../../../../../puzzles/skippity.json';
import { at } from '../../../../ui/at.ts';
import type { GamePuzzles } from '../../game-puzzles.ts';

const held = ({ captured }: SkippityPosition, seat = 0) => tally(at(captured, seat));

const { parts } = skippityDrawing;
const isOneHop = (chain: readonly string[]) => chain.length === 1;

export const puzzles: GamePuzzles<SkippityPosition> = {
  all: collection.puzzles,
  // In a game, a skipper that is picked shows where its chains lead.
  drawing: {
    ...skippityDrawing,
    parts: { ...parts, chains: (...from) => parts.chains?.(...from).filter(isOneHop) ?? [] },
  },
  endButton: true,
  label: ({ goal, count }, t) =>
    t(goal === 'capture' ? 'puzzles.label.capture' : goal === 'set' ? 'puzzles.label.set' : 'puzzles.label.win', {
      count,
    }),
  task({ puzzle: { goal, count } }, t) {
    if (goal === 'capture') return { goal: t('puzzles.goal.capture', { count }), terms: t('puzzles.terms.capture') };
    if (goal === 'set') return { goal: t('puzzles.goal.set', { count }), terms: t('puzzles.terms.set') };
    return { goal: t('puzzles.goal.win'), terms: t('puzzles.terms.win') };
  },
  nudge({ chain }, [hop = ''], t) {
    const [square = ''] = hop.split('-');
    return chain ? null : { text: t('puzzles.nudge.skipper', { square }), spot: square };
  },
  miss({ puzzle: { goal, count }, start, view }, t) {
    const [own, other] = [held(view), held(view, 1)];
    if (goal === 'capture') return t('puzzles.miss.capture', { taken: own.skippers - held(start).skippers, count });
    if (goal === 'set') return t('puzzles.miss.set');
    if (own.sets < other.sets) return t('puzzles.miss.sets');
    return t(own.skippers < other.skippers ? 'puzzles.miss.skippers' : 'puzzles.miss.shared');
  },
};
