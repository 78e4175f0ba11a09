import type { Plan } from '@skiptable/engine';
import type { SkippityEvent } from '@skiptable/engine/skippity';
import { t, tryText } from '../../i18n/translate.ts';
import type { Cue } from '../../sound/cue.ts';
import { at } from '../../table/geometry.ts';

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

export function announce(event: SkippityEvent, names: readonly string[]): string | null {
  switch (event.type) {
    case 'hop':
      return t('say.hop', { name: at(names, event.seat), from: event.from, to: event.to });
    case 'capture':
      return t('say.capture', { colour: t(`colour.${event.colour}`) });
    case 'set':
      return t('say.set', { count: event.sets });
    default:
      return null;
  }
}

export function describe(move: string): string {
  const [from = '', to = ''] = move.split('-');
  return t('say.move', { from, to });
}

export const reason = ({ code, params }: NonNullable<Plan['reason']>) =>
  tryText(`reason.${code}`, { count: params.captures ?? 0, colour: tryText(`colour.${params.colour}`) });
