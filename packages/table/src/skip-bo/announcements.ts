import type { SkipBoEvent } from '@skiptable/engine/skip-bo';
import { finale } from '../art/victory.ts';
import type { Cue, EventContext, Turn, Way } from '../drawing.ts';
import { stockRun } from './effects.ts';
import { cardName } from './spots.ts';
import type { Translator } from './words.ts';

export function sound(event: SkipBoEvent, { moves, viewer }: EventContext): Cue | null {
  switch (event.type) {
    case 'shuffle':
      return { name: 'deal', times: 12, at: 0.3, faint: true };
    case 'deal':
      return { name: 'deal', times: 24 };
    case 'draw':
      return { name: 'deal', times: event.cards.length, faint: true };
    case 'build':
      if (event.source.from === 'stock') return { name: 'stock', at: 0.85, step: Math.max(0, stockRun(moves) - 1) };
      return { name: 'place', at: 0.85, step: event.value };
    case 'discard':
    case 'restart':
      return { name: 'place', at: 0.85 };
    case 'complete':
      return { name: 'pile' };
    case 'over':
      return finale(event.winners, viewer);
    default:
      return null;
  }
}

export function announce(event: SkipBoEvent, translator: Translator): string | null {
  const { say, list } = translator;
  const name = 'seat' in event ? translator.name(event.seat) : '';
  switch (event.type) {
    case 'build':
      return say('partner' in event.source ? `say.partner.${event.source.from}` : `say.build.${event.source.from}`, {
        name,
        card: cardName(translator, event.card),
        pile: event.pile + 1,
        value: event.value,
      });
    case 'discard':
      return say('say.discard', { name, card: cardName(translator, event.card), pile: event.pile + 1 });
    case 'reveal':
      return say('say.reveal', { name, card: cardName(translator, event.card) });
    case 'draw':
      return event.cards.includes(null)
        ? null
        : say('say.draw', { name, cards: list(event.cards.map((card) => cardName(translator, card))) });
    case 'complete':
      return say('say.complete', { pile: event.pile + 1 });
    case 'restart':
      return say(event.card === null ? 'say.stays' : 'say.restart', { pile: event.pile + 1, value: event.value });
    case 'pass':
      return say('say.pass', { name });
    default:
      return null;
  }
}

export function placeName(text: string, translator: Translator): string {
  const { say } = translator;
  const rest = text.slice(1);
  if (text.startsWith('p')) return say('skip-bo.partners', { place: placeName(rest, translator) });
  if (text === 's') return say('skip-bo.stock');
  if (text.startsWith('h')) return say('spot.hand', { card: cardName(translator, rest === 'W' ? rest : Number(rest)) });
  return say(text.startsWith('d') ? 'skip-bo.discardPile' : 'skip-bo.buildPile', { pile: rest });
}

export const isBuild = ({ target }: Way) => target.startsWith('b');

export function prompt({ picked, ways, canEnd, quick, oneTap, careful }: Turn, { say }: Translator): string {
  if (picked) {
    const own = ways.filter(({ source }) => source === picked.source);
    if (own.length === 0) return say('skip-bo.stuck');
    if (careful ? !own.every(isBuild) : !own.some(isBuild)) return say('skip-bo.putDiscard');
    return picked.card === 'W' ? say('skip-bo.putWild') : say('skip-bo.put', { card: picked.card ?? '' });
  }
  if (careful) return say('skip-bo.pickDiscard');
  const canDiscard = !ways.every(isBuild);
  if (!ways.some(isBuild))
    return say(canDiscard ? (canEnd ? 'skip-bo.discardOrEnd' : 'skip-bo.discard') : 'skip-bo.end');
  if ([...oneTap.values()].some((moves) => moves.length > 1)) return say('skip-bo.run');
  if (quick && !canEnd) return say('skip-bo.quick');
  return say(canEnd ? 'skip-bo.buildOrEnd' : canDiscard ? 'skip-bo.buildOrDiscard' : 'skip-bo.build');
}
