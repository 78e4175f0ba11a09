import { type SkippityPosition, tally } from '@skiptable/engine/skippity';
import { at } from '../art/geometry.ts';
import { badge, roundedRect } from '../art/paint.ts';
import type { Picture } from '../art/render-art.ts';
import { arch, type Pen, type Sprite } from '../art/sprite.ts';
import * as art from './art.ts';
import { boardColours } from './colours.ts';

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

/** A moment of play for a poster: a skipper in the middle of its hop. */
export function moment(): Picture {
  const size = 62;
  const place = (column: number, row: number) => ({ key: '', x: 150 + (column - 1.5) * size, y: 84 + row * size });
  const skipper = (colour: (typeof art.COLOURS)[number], column: number, row: number) => ({
    ...place(column, row),
    art: art.skipper(colour, size * 0.78),
  });
  const squares = [0, 1].flatMap((row) =>
    [0, 1, 2, 3].map((column) => ({ ...place(column, row), art: art.tile(size, (column + row) % 2 === 1) })),
  );
  const [w, h] = [size * 4 + 16, size * 2 + 16];
  function paint(pen: Pen) {
    const { side, frame } = boardColours(pen.theme);
    roundedRect(pen, 0, 7, w, h, 18, { fill: side, shadow: [10, 5, '#0006'] });
    roundedRect(pen, 0, 0, w, h, 18, { fill: frame });
  }
  const frame = { key: '', w, h, paint };
  const trail = [0.1, 0.2, 0.3, 0.4].map((t) => ({
    ...place(0.35 + t * 2, -arch(t) * 0.72),
    art: art.dot(size * (0.3 + t)),
  }));
  return {
    w: 300,
    h: 190,
    sprites: [
      { ...place(1.5, 0.5), art: frame },
      ...squares,
      { ...place(2, 0), art: art.landing(size) },
      ...[skipper('B', 1, 0), skipper('Y', 3, 0), skipper('G', 0, 1), skipper('O', 2, 1), skipper('B', 3, 1)],
      ...trail,
      { ...skipper('R', 1.72, -0.78), scale: 1.45, angle: 0.25 },
    ],
  };
}
