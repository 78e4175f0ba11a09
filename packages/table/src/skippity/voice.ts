import type { SkippityEvent } from '@skiptable/engine/skippity';
import type { Cue } from '../drawing.ts';
import type { Voice } from './words.ts';

export function sound(event: SkippityEvent, nth: number): Cue | null {
  switch (event.type) {
    case 'deal':
      return { name: 'deal', times: 22, at: 0.22 };
    case 'hop':
      return { name: 'hop', step: nth - 1 };
    case 'capture':
      return { name: 'place', at: 0.9, faint: true };
    case 'set':
      return { name: 'set' };
    default:
      return null;
  }
}

export function announce(event: SkippityEvent, { say, name }: Voice): string | null {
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
