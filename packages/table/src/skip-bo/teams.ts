import { partnerOf, type SkipBoPosition } from '@skiptable/engine/skip-bo';
import { at } from '../art/geometry.ts';
import type { Team } from '../drawing.ts';
import type { Translator } from './words.ts';

/** Each pair once, with the cards in both of its stocks. */
export const teams = (view: SkipBoPosition, { say, list, name }: Translator): Team[] =>
  view.players.flatMap(({ stock }, seat) => {
    const partner = partnerOf(view, seat);
    if (partner === null || partner < seat) return [];
    const [seats, left] = [[seat, partner], stock.length + at(view.players, partner).stock.length];
    return { seats, left, spoken: `${list(seats.map(name))}: ${say('skip-bo.left', { count: left })}` };
  });
