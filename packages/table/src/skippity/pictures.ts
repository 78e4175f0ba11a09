import { type SkippityPosition, tally } from '@skiptable/engine/skippity';
import { at } from '../art/geometry.ts';
import { badge } from '../art/paint.ts';
import type { Picture } from '../art/render-art.ts';
import type { Sprite } from '../art/sprite.ts';
import * as art from './art.ts';

const SQUARE = 36;

/** A corner of the board. In its rows a letter is a skipper and `*` a landing; each hop is placed by its middle. */
function diagram(rows: readonly string[], hops: readonly (readonly [column: number, row: number, angle: number])[]) {
  const place = (column: number, row: number) => ({
    key: '',
    x: 150 + (column - 2) * SQUARE,
    y: 55 + (row - 1) * SQUARE,
  });
  const cells = rows.flatMap((text, row) => Array.from(text, (letter, column) => ({ letter, column, row })));
  return [
    ...cells.map(({ column, row }) => ({ ...place(column, row), art: art.tile(SQUARE, (column + row) % 2 === 1) })),
    ...cells.flatMap(({ letter, column, row }): Sprite[] => {
      const colour = art.COLOURS.find((candidate) => candidate === letter);
      const drawing = colour ? art.skipper(colour, 27) : letter === '*' ? art.landing(SQUARE) : null;
      return drawing ? [{ ...place(column, row), art: drawing }] : [];
    }),
    ...hops.map(([column, row, angle]) => ({ ...place(column, row), art: art.arc(SQUARE), angle })),
  ];
}

const figure = (sprites: readonly Sprite[]): Picture => ({ w: 300, h: 110, sprites });

/** Still pictures of this game, for `paintPicture`. */
export const pictures = {
  cover: (): Picture => ({
    w: 400,
    h: 180,
    sprites: art.COLOURS.map((colour, i) => ({
      key: colour,
      art: art.skipper(colour, 66),
      x: 200 + (i - 2) * 76,
      y: 56 + (i - 2) ** 2 * 16,
    })),
  }),
  hop: () => figure(diagram(['.....', '.BR*.', '.....'], [[2, 1, 0]])),
  chain: () =>
    figure(
      diagram(
        ['..*G*', '..Y..', 'BR*..'],
        [
          [1, 2, 0],
          [2, 1, -Math.PI / 2],
          [3, 0, 0],
        ],
      ),
    ),
  set: () =>
    figure(art.COLOURS.map((colour, i) => ({ key: colour, art: art.skipper(colour, 46), x: 42 + i * 54, y: 55 }))),
  /** How many of each colour a seat has captured. */
  captured(view: SkippityPosition, seat: number): Picture {
    const { counts } = tally(at(view.captured, seat));
    const sprites = art.COLOURS.flatMap((colour, i) => [
      { key: colour, art: art.skipper(colour, 22), x: 12 + i * 34, y: 14, alpha: counts[i] ? 1 : 0.3 },
      { key: `${colour} count`, art: badge(at(counts, i), 16), x: 23 + i * 34, y: 21 },
    ]);
    return { w: 170, h: 31, sprites };
  },
};
