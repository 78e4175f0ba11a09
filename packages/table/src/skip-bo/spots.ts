import { type Card, partnerOf, type SkipBoPosition } from '@skiptable/engine/skip-bo';
import { at, inset } from '../art/geometry.ts';
import type { Scene, Spot } from '../drawing.ts';
import { cascade, fanPlace, type SkipBoLayout } from './layout.ts';
import { cardRect } from './places.ts';
import type { Translator } from './words.ts';

type Face = Card | null | undefined;

export const cardName = ({ say }: Translator, card: Face) =>
  card === 'W' ? say('skip-bo.wild') : card ? String(card) : say('spot.empty');

export const cardNames = (translator: Translator, cards: readonly Card[]) =>
  cards.length > 0 ? cards.map((card) => cardName(translator, card)).join(', ') : translator.say('spot.empty');

/** The spot of a seat's stock or discard pile. */
export const spotId = (pile: string, seat: number, viewer: number | null) =>
  seat === viewer ? pile : `p${seat}-${pile}`;

const shown = (card: Face) => (card ? String(card) : undefined);

function pileSpots(
  { view, viewer }: Scene<SkipBoPosition>,
  layout: SkipBoLayout,
  seat: number,
  translator: Translator,
): Spot[] {
  const { stock, discards } = at(view.players, seat);
  const places = at(layout.seats, seat);
  const { say, name } = translator;
  const spot = (id: string, card: Face, rect: Spot['rect'], label: string): Spot => {
    const own = spotId(id, seat, viewer);
    const written = seat === viewer ? id : partnerOf(view, seat) === viewer && viewer !== null ? `p${id}` : undefined;
    return {
      id: own,
      name: own,
      rect: inset(rect, -2),
      label: seat === viewer ? label : `${name(seat)}: ${label}`,
      card: shown(card),
      source: card ? written : undefined,
      target: id === 's' ? undefined : written,
      peek: seat,
    };
  };
  const top = stock.at(-1);
  return [
    spot('s', top, cardRect(places.stock), say('spot.stock', { card: cardName(translator, top), count: stock.length })),
    ...discards.map((pile, i) => {
      const bottom = cardRect(at(places.discards, i));
      const rect = { ...bottom, h: bottom.h + (cascade(places, pile.length).at(-1) ?? 0) };
      const cards = cardNames(translator, pile.toReversed());
      return spot(`d${i + 1}`, pile.at(-1), rect, say('spot.discard', { pile: i + 1, cards }));
    }),
  ];
}

function handSpots({ view, viewer }: Scene<SkipBoPosition>, layout: SkipBoLayout, translator: Translator): Spot[] {
  if (viewer === null) return [];
  const { hand } = at(view.players, viewer);
  const places = at(layout.seats, viewer);
  return hand.map((card, i) => {
    const whole = cardRect(fanPlace(places, i, hand.length));
    // Only the part that the next card does not cover.
    const rect = i < hand.length - 1 ? { ...whole, w: Math.min(whole.w, places.hand.step) } : whole;
    const label = translator.say('spot.hand', { card: cardName(translator, card) });
    return { id: `hand${i}`, name: 'hand', rect, label, card: shown(card), source: `h${card}` };
  });
}

export function spots(scene: Scene<SkipBoPosition>, layout: SkipBoLayout, translator: Translator): Spot[] {
  const builds = scene.view.builds.map(({ value }, i): Spot => {
    const id = `b${i + 1}`;
    const label = translator.say('spot.build', { pile: i + 1, card: cardName(translator, value) });
    return { id, name: id, rect: inset(cardRect(at(layout.builds, i)), -2), label, card: shown(value), target: id };
  });
  const piles = scene.view.players.flatMap((_, seat) => pileSpots(scene, layout, seat, translator));
  return [...handSpots(scene, layout, translator), ...builds, ...piles];
}
