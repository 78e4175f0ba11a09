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

/** A thin arc with a haze to one side. */
const vein = (size: string, at: string, colour: string) =>
  `radial-gradient(${size} at ${at}, #0000 91%, #ffffff08 98.6%, ${colour} 99.1%, #0000 99.5%)`;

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
  felt: {
    felt: layers(
      specks('#00000024', 1, 5, 7),
      specks('#ffffff12', 1, 7, 4),
      specks('#0000001c', 1.3, 11, 13),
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
      vein('70% 130%', '-8% -22%', '#ffffff2b'),
      vein('96% 78%', '4% -9%', '#ffffff17'),
      vein('62% 120%', '116% 112%', '#e8c57a3d'),
      vein('110% 72%', '104% 121%', '#ffffff21'),
      vein('48% 160%', '121% -34%', '#ffffff1a'),
      vein('80% 58%', '-16% 124%', '#e8c57a2b'),
      'linear-gradient(118deg, #0000 18%, #ffffff0a 31%, #0000 38% 57%, #ffffff0d 66%, #0000 79%)',
      lamp('#343b45', '#12151b'),
    ),
    rim: 'linear-gradient(115deg, #8a6a2c, #e9cf8a 22%, #94722f 45%, #dcbd72 70%, #7a5c24)',
  },
  night: {
    felt: layers(
      specks('#fff8eacc', 1.8, 283, 211),
      specks('#bcd4ffb3', 1.4, 173, 239),
      specks('#ffffff80', 1.1, 127, 97),
      specks('#ffffff4d', 1, 71, 113),
      'radial-gradient(ellipse 60% 45% at 18% 82%, #8a3fb047, #0000)',
      'radial-gradient(ellipse 55% 40% at 84% 20%, #1f9ab53d, #0000)',
      lamp('#232a6b', '#080a24'),
    ),
    rim: 'linear-gradient(115deg, #39407e, #8e96d6 25%, #343a75 50%, #7d86c8 75%, #2b3066)',
  },
};
