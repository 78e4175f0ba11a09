import type { SkippityEvent } from '@skiptable/engine/skippity';
import { finale } from '../art/victory.ts';
import type { Cue, EventContext } from '../drawing.ts';
import { hopsIn, LONG_CHAIN } from './effects.ts';
import type { Translator } from './words.ts';

export function sound(event: SkippityEvent, { moves, viewer }: EventContext): Cue | null {
  const hops = Math.max(1, hopsIn(moves).length);
  switch (event.type) {
    case 'deal':
      return { name: 'deal', times: 22, at: 0.22 };
    case 'hop':
      return { name: 'hop', step: hops - 1 };
    case 'capture':
      return { name: 'place', at: 0.9, faint: true };
    case 'set':
      return { name: 'set' };
    case 'turn':
      return hops >= LONG_CHAIN ? { name: 'flourish', step: hops - 1 } : null;
    case 'over':
      return finale(event.winners, viewer);
    default:
      return null;
  }
}

export function announce(event: SkippityEvent, { say, name }: Translator): string | null {
  switch (event.type) {
    case 'hop':
      return say('say.hop', { name: name(event.seat), from: event.from, to: event.to });
    case 'capture':
      return say('say.capture', { colour: say(`colour.${event.colour}`) });
    case 'set':
      return say('say.set', { count: event.sets });
    default:
      return null;
  }
}
