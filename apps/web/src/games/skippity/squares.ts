import type { SkippityPosition } from '@skiptable/engine/skippity';
import { t } from '../../i18n/translate.ts';
import { around } from '../../table/geometry.ts';
import type { Scene, Spot } from '../../table/table-game.ts';
import { COLOURS } from './art.ts';
import { type SkippityLayout, squareAt, squareName } from './layout.ts';

/** Every square in reading order, with the skipper on it. */
export const squares = ({ board }: Pick<SkippityPosition, 'board'>) =>
  board.flatMap((letters, row) =>
    Array.from(letters, (letter, column) => ({
      name: squareName(column, row),
      colour: COLOURS.find((colour) => colour === letter),
    })),
  );

export const spots = ({ view }: Scene<SkippityPosition>, layout: SkippityLayout): Spot[] =>
  squares(view).map(({ name, colour }) => ({
    id: name,
    name,
    rect: around(squareAt(layout, name), layout.square),
    label: `${name}, ${t(colour ? `colour.${colour}` : 'spot.empty')}`,
    piece: colour,
    source: colour && name,
    target: name,
  }));
