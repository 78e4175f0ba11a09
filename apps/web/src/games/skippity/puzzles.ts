import { type SkippityPosition, tally } from '@skiptable/engine/skippity';
import { skippityDrawing } from '@skiptable/table/skippity';
import { at } from '../../kit/at.ts';
import type { GamePuzzles } from '../puzzles/game-puzzles.ts';

const held = ({ captured }: SkippityPosition, seat = 0) => tally(at(captured, seat));

const { parts } = skippityDrawing;
const isOneHop = (chain: readonly string[]) => chain.length === 1;

export const skippityPuzzles: GamePuzzles<SkippityPosition> = {
  load: () => import('../../../puzzles/skippity.json'),
  // In a game, a skipper that is picked shows where its chains lead.
  drawing: {
    ...skippityDrawing,
    parts: { ...parts, chains: (...from) => parts.chains?.(...from).filter(isOneHop) ?? [] },
  },
  endButton: true,
  label: ({ goal, count }, say) =>
    say(goal === 'capture' ? 'label.capture' : goal === 'set' ? 'label.set' : 'label.win', { count }),
  task({ puzzle: { goal, count } }, say) {
    if (goal === 'capture') return { goal: say('goal.capture', { count }), terms: say('terms.capture') };
    if (goal === 'set') return { goal: say('goal.set', { count }), terms: say('terms.set') };
    return { goal: say('goal.win'), terms: say('terms.win') };
  },
  nudge: ({ chain }, [hop = ''], say) => (chain ? null : say('nudge.skipper', { square: hop.split('-')[0] })),
  miss({ puzzle: { goal, count }, start, view }, say) {
    const [own, other] = [held(view), held(view, 1)];
    if (goal === 'capture') return say('miss.capture', { taken: own.skippers - held(start).skippers, count });
    if (goal === 'set') return say('miss.set');
    if (own.sets < other.sets) return say('miss.sets');
    return say(own.skippers < other.skippers ? 'miss.skippers' : 'miss.shared');
  },
};
