import type { Plan } from '@skiptable/engine';
import type { SkipBoEvent } from '@skiptable/engine/skip-bo';
import { list, t, tryText } from '../../i18n/translate.ts';
import type { Cue } from '../../sound/cue.ts';
import { at } from '../../table/geometry.ts';
import { cardName } from './spots.ts';

export function sound(event: SkipBoEvent): Cue | null {
  switch (event.type) {
    case 'shuffle':
      return { name: 'deal', times: 12, at: 0.3, faint: true };
    case 'deal':
      return { name: 'deal', times: 24 };
    case 'draw':
      return { name: 'deal', times: event.cards.length, faint: true };
    case 'build':
      return { name: 'place', at: 0.85, step: event.value };
    case 'discard':
      return { name: 'place', at: 0.85 };
    case 'complete':
      return { name: 'set' };
    default:
      return null;
  }
}

export function announce(event: SkipBoEvent, names: readonly string[]): string | null {
  const name = 'seat' in event ? at(names, event.seat) : '';
  switch (event.type) {
    case 'build':
      return t(`say.build.${event.source.from}`, {
        name,
        card: cardName(event.card),
        pile: event.pile + 1,
        value: event.value,
      });
    case 'discard':
      return t('say.discard', { name, card: cardName(event.card), pile: event.pile + 1 });
    case 'reveal':
      return t('say.reveal', { name, card: cardName(event.card) });
    case 'draw':
      return event.cards.includes(null) ? null : t('say.draw', { name, cards: list(event.cards.map(cardName)) });
    case 'complete':
      return t('say.complete', { pile: event.pile + 1 });
    case 'pass':
      return t('say.pass', { name });
    default:
      return null;
  }
}

function placeName(text: string): string {
  const rest = text.slice(1);
  if (text === 's') return t('skip-bo.stock');
  if (text.startsWith('h')) return t('spot.hand', { card: cardName(rest === 'W' ? rest : Number(rest)) });
  return t(text.startsWith('d') ? 'skip-bo.discardPile' : 'skip-bo.buildPile', { pile: rest });
}

export function describe(move: string): string {
  const [from = '', to = ''] = move.split(/[>=]/);
  return t('say.move', { from: placeName(from), to: placeName(to) });
}

export const reason = ({ code }: NonNullable<Plan['reason']>) => tryText(`reason.${code}`);
