import type { SkippityPosition } from '@skiptable/engine/skippity';
import { around } from '../art/geometry.ts';
import type { Scene, Spot } from '../drawing.ts';
import { COLOURS } from './art.ts';
import { FILES, type SkippityLayout, squareAt } from './layout.ts';
import type { Translator } from './words.ts';

/** Every square in reading order, with the skipper on it. */
export const squares = ({ board }: Pick<SkippityPosition, 'board'>) =>
  board.flatMap((letters, row) =>
    Array.from(letters, (letter, column) => ({
      name: `${FILES[column]}${board.length - row}`,
      colour: COLOURS.find((colour) => colour === letter),
    })),
  );

export const spots = ({ view }: Scene<SkippityPosition>, layout: SkippityLayout, { say }: Translator): Spot[] =>
  squares(view).map(({ name, colour }) => ({
    id: name,
    name,
    rect: around(squareAt(layout, name), layout.square),
    label: `${name}, ${say(colour ? `colour.${colour}` : 'spot.empty')}`,
    piece: colour,
    source: colour && name,
    target: name,
  }));
