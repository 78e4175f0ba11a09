import type { Card, SkipBoPosition } from '@skiptable/engine/skip-bo';
import { at } from '../art/geometry.ts';
import type { Spread } from '../drawing.ts';
import { card, slot } from './art.ts';
import { cardNames } from './spots.ts';
import type { Translator } from './words.ts';

const WIDTH = 40;

/** Every card of a seat that the view shows, top card first. */
export function spread(view: SkipBoPosition, seat: number, translator: Translator): Spread {
  const { stock, hand, discards } = at(view.players, seat);
  const { say } = translator;

  function row(title: string, cards: readonly (Card | null)[]) {
    const faces = cards.filter((face) => face !== null);
    const pictures = faces.length > 0 ? faces.map((face) => card(face, WIDTH)) : [slot(WIDTH, 'panel')];
    return { title, label: cardNames(translator, faces), cards: pictures };
  }
  const ifShown = (title: string, cards: readonly (Card | null)[]) => (cards.some(Boolean) ? [row(title, cards)] : []);

  return {
    note: say('skip-bo.topFirst'),
    rows: [
      row(say('skip-bo.left', { count: stock.length }), stock.toReversed()),
      ...ifShown(say('skip-bo.hand'), hand),
      ...discards.map((pile, i) => row(say('skip-bo.discardPile', { pile: i + 1 }), pile.toReversed())),
      ...ifShown(say('skip-bo.draw'), view.draw.toReversed()),
    ],
  };
}
