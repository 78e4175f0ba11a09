import type { SkippityPosition } from '@skiptable/engine/skippity';
import { around, gapTo, type Point } from '../art/geometry.ts';
import type { Scene, Spot } from '../drawing.ts';
import { COLOURS } from './art.ts';
import { type Board, FILES, type SkippityLayout, squareAt } from './layout.ts';
import type { Translator } from './words.ts';

/** A square's column and row, from the top left, if the board has it. */
export function squareOf(name: string, { board }: SkippityPosition): Point | undefined {
  const [x, y] = [FILES.indexOf(name.charAt(0)), board.length - Number(name.slice(1))];
  return board[y]?.[x] === undefined ? undefined : { x, y };
}

/** Every square that is shown, in reading order, with the skipper on it. */
export const squares = ({ board }: Pick<SkippityPosition, 'board'>, layout: Board) =>
  board
    .flatMap((letters, row) =>
      Array.from(letters, (letter, column) => ({
        name: `${FILES[column]}${board.length - row}`,
        colour: COLOURS.find((colour) => colour === letter),
      })),
    )
    .filter(({ name }) => !layout.closeUp || gapTo(layout.grid, squareAt(layout, name)) === 0);

export const spots = ({ view }: Scene<SkippityPosition>, layout: SkippityLayout, { say }: Translator): Spot[] =>
  squares(view, layout).map(({ name, colour }) => ({
    id: name,
    name,
    rect: around(squareAt(layout, name), layout.square),
    label: `${name}, ${say(colour ? `colour.${colour}` : 'spot.empty')}`,
    piece: colour,
    source: colour && name,
    target: name,
  }));
