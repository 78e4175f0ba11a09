// Gradients only: the game's Content-Security-Policy refuses pictures in `data:` URLs. The first layer lies on top.
import type { Theme } from '@skiptable/table';
import type { ThemeName } from './names.ts';

const layers = (...all: string[]) => all.join(', ');

const lamp = (middle: string, edge: string) => `radial-gradient(ellipse 85% 95% at 50% 45%, ${middle}, ${edge})`;

const threads = (angle: number, colour: string, width: number, pitch: number) =>
  `repeating-linear-gradient(${angle}deg, ${colour} 0 ${width}px, #0000 ${width}px ${pitch}px)`;

/** One dot on each tile. Tiles whose sides have no common factor hide the repeat. */
const specks = (colour: string, radius: number, w: number, h: number) =>
  `radial-gradient(circle at ${20 + (w % 60)}% ${20 + (h % 60)}%, ${colour} ${radius * 0.5}px, #0000 ${radius}px) 0 0 / ${w}px ${h}px`;

/** The growth rings of a tree, sawn along the trunk. */
const rings = (at: string, colour: string, pitch: number) =>
  `repeating-radial-gradient(ellipse 2600px 90px at ${at}, #0000 0, ${colour} ${pitch * 0.75}px, #0000 ${pitch}px)`;

/** A jagged line through points, given as x and y in percent. Each stretch is the diagonal of a box of its own. */
const vein = (colour: string, width: number, points: readonly (readonly [number, number])[]) =>
  layers(
    ...points.slice(1).map(([x, y], i) => {
      const [fromX, fromY] = points[i] ?? [x, y];
      const [w, h] = [Math.abs(x - fromX), Math.abs(y - fromY)];
      const corner = (x - fromX) * (y - fromY) > 0 ? 'right' : 'left';
      const line = `#0000 calc(50% - ${width}px), ${colour}, #0000 calc(50% + ${width}px)`;
      const at = `${(100 * Math.min(x, fromX)) / (100 - w)}% ${(100 * Math.min(y, fromY)) / (100 - h)}%`;
      return `linear-gradient(to top ${corner}, ${line}) ${at} / ${w}% ${h}% no-repeat`;
    }),
  );

/** The points of a crack that runs down the table from `x`, drifting sideways by about `drift` at each step. */
const crack = (x: number, y: number, drift: number, steps: number) =>
  Array.from(
    { length: steps + 1 },
    (_, i) => [x + drift * (i + 0.45 * Math.sin(i * 2.3 + x)), y + 11 * i + 3 * Math.sin(i * 4.1)] as const,
  );

const cloud = (at: string, size: string) => `radial-gradient(${size} at ${at}, #ffffff0d, #0000)`;

const GRAIN = layers(rings('20% 30%', '#1c0c0426', 190), rings('90% 75%', '#ffd9a00d', 113));

export const MATERIALS: Readonly<Record<ThemeName, Partial<Theme>>> = {
  // In the branding's colours, which the page holds.
  lagoon: {
    felt: layers(
      threads(45, '#ffffff08', 2, 5),
      threads(-45, '#00000014', 2, 5),
      lamp('var(--felt, #17707c)', 'var(--edge, #0a2b40)'),
    ),
  },
  light: {
    felt: layers(threads(0, '#8a6a2c09', 1, 4), threads(90, '#8a6a2c09', 1, 4), lamp('#fbf6ea', '#eee2c8')),
    rim: layers(GRAIN, 'linear-gradient(#e2c08d, #cfa56b)'),
    board: { frame: '#d9b983', light: '#fff8ea', dark: '#ebd5a9' },
    cards: { face: '#ffffff' },
  },
  felt: {
    felt: layers(
      specks('#0000001a', 1.1, 7, 11),
      specks('#ffffff10', 1.1, 13, 5),
      specks('#0000001a', 1.4, 17, 19),
      threads(23, '#0000000a', 1, 3.3),
      threads(-61, '#ffffff05', 1, 2.7),
      lamp('#146c42', '#083522'),
    ),
    rim: layers(GRAIN, 'linear-gradient(#8a5429, #5a3115)'),
  },
  wood: {
    felt: layers(
      lamp('#0000', '#12060099'),
      'repeating-linear-gradient(#0000 0 1px, #ffe2b81a 1px 2px, #0000 2px 93px, #1a0a02b3 94px 96px)',
      'repeating-linear-gradient(#0000 0 96px, #0000001f 96px 192px, #ff9a3c0d 192px 288px)',
      threads(0.4, '#1c0c0417', 1, 7),
      GRAIN,
      '#74451f',
    ),
    rim: layers(GRAIN, 'linear-gradient(#3b2110, #24130a)'),
  },
  marble: {
    felt: layers(
      vein('#ffffff2b', 2, crack(1, -2, 5, 10)),
      vein('#ffffff0d', 7, crack(1.4, -2, 5, 10)),
      vein('#e8c57a40', 1.8, crack(58, -3, 4.5, 10)),
      vein('#ffffff0d', 6, crack(54, -3, 4.5, 10)),
      vein('#ffffff14', 1.2, crack(-14, 30, 5.5, 7)),
      vein('#ffffff17', 1.2, crack(30, -4, 4, 8)),
      vein('#ffffff17', 1.2, crack(82, -2, 5, 5)),
      cloud('14% 30%', '22% 42%'),
      cloud('42% 86%', '30% 26%'),
      cloud('84% 52%', '18% 48%'),
      cloud('60% 8%', '28% 20%'),
      lamp('#343b45', '#12151b'),
    ),
    rim: 'linear-gradient(115deg, #8a6a2c, #e9cf8a 22%, #94722f 45%, #dcbd72 70%, #7a5c24)',
  },
  night: {
    felt: layers(
      // Faint and blue, since a bright point beside a word reads as a full stop, or in Arabic as part of a letter.
      specks('#9db4ff30', 2, 283, 211),
      specks('#9db4ff30', 1.6, 173, 239),
      specks('#9db4ff2b', 1.4, 127, 97),
      specks('#9db4ff26', 1, 71, 113),
      'radial-gradient(ellipse 60% 45% at 18% 82%, #8a3fb047, #0000)',
      'radial-gradient(ellipse 55% 40% at 84% 20%, #1f9ab53d, #0000)',
      lamp('#232a6b', '#080a24'),
    ),
    rim: layers(
      specks('#fff8ea', 1.8, 37, 23),
      specks('#fff8eab3', 1.3, 19, 29),
      'linear-gradient(115deg, #39407e, #6b73b8 25%, #343a75 50%, #5f68ad 75%, #2b3066)',
    ),
  },
};
