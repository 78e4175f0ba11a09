import type { FaceName } from '../../src/ui/faces/faces.ts';
import { CREAM, dot, INK, line, moved, oval, pair, shape } from './shapes.ts';

export interface Animal {
  readonly sky: string;
  readonly coat: string;
  /** Round its neck. */
  readonly scarf: string;
  /** All that does not change with its mood. */
  readonly head: readonly string[];
  /** The right eye's middle, and how much larger than usual it is. */
  readonly eye: readonly [x: number, y: number, scale?: number];
  /** The top of the mouth, and how much wider than usual it is. */
  readonly mouth: readonly [y: number, scale?: number];
  /** A bird's, in place of a mouth. */
  readonly beak?: string;
  /** Lies over the eyes. */
  readonly front?: string;
}

const PINK = '#ff9fb2';
const skull = (fill: string, rx = 30, ry = 27) => oval(0, 4, rx, ry, fill);
const nose = (y: number, fill = INK, size = 1) =>
  moved(`translate(0 ${y}) scale(${size})`, shape('M-4.5-2Q0-4.5 4.5-2Q4 2 0 3.5Q-4 2-4.5-2', fill));
const whiskers = (y: number, colour: string) => pair(line(`M17 ${y}l19-3M17 ${y + 4}l18 3`, colour, 1.2));
const roundEars = (x: number, y: number, r: number, outer: string, inner: string) =>
  pair(dot(x, y, r, outer), dot(x, y, r * 0.62, inner));
const pointedEars = (outer: string, inner: string) =>
  pair(shape('M6-20Q16-36 27-39Q33-22 28-6', outer), shape('M13-20Q19-30 25-32Q28-22 25-12', inner));
const ruff = (fill: string) => pair(shape('M22-6Q33 4 40 8L33 12 38 19Q26 30 0 31', fill));

export const ANIMALS: Readonly<Record<FaceName, Animal>> = {
  mouse: {
    sky: '#ffd6df',
    coat: '#a9a4ba',
    scarf: '#f2668b',
    head: [
      roundEars(25, -20, 17, '#b9b4c9', PINK),
      shape('M0-20C20-20 29-4 28 9S12 32 0 32-27 22-28 9-20-20 0-20', '#c6c2d5'),
      oval(0, 19, 14, 11, '#e9e6f1'),
      line('M-3-19q1-6 6-7M1-19q3-3 7-3', '#a9a4ba', 2),
      nose(13, '#f2668b'),
      whiskers(14, '#6c6782'),
    ],
    eye: [11, 2],
    mouth: [19, 0.85],
  },
  wren: {
    sky: '#ffeeb0',
    coat: '#a8703f',
    scarf: '#4fae6d',
    head: [
      ...[-24, 0, 24].map((turn) => moved(`rotate(${turn} 0 -16)`, oval(0, -27, 4, 10, turn ? '#8a5730' : '#a8703f'))),
      skull('#c4894f', 30, 28),
      shape('M-26 17Q0 2 26 17Q17 32 0 32T-26 17', '#f8e2bd'),
      pair(line('M7-10Q17-16 26-5', '#f8e2bd', 3.4), dot(9, 26, 1.1, '#c4894f'), dot(16, 22, 1.1, '#c4894f')),
    ],
    eye: [13, 1],
    mouth: [9, 0.85],
    beak: '#ffb02e',
  },
  rabbit: {
    sky: '#bfe4ff',
    coat: '#e6e0d8',
    scarf: '#ff8a3d',
    head: [
      moved('rotate(-9)', oval(-10, -29, 8.5, 20, '#fffdf8'), oval(-10, -28, 4.2, 14, PINK)),
      shape('M4-14Q2-40 16-44Q32-45 37-27Q26-24 21-32Q22-20 19-12', '#fffdf8'),
      shape('M9-16Q8-34 16-38Q17-26 15-14', PINK),
      oval(0, 8, 28, 24, '#fffdf8'),
      nose(13, '#f2668b', 0.9),
      whiskers(15, '#b9b0a6'),
    ],
    eye: [12, 4],
    mouth: [19, 0.85],
  },
  frog: {
    sky: '#e4f7bf',
    coat: '#3f9f55',
    scarf: '#ffc83d',
    head: [
      pair(dot(17, -15, 14, '#5cc46d')),
      oval(0, 8, 35, 24, '#5cc46d'),
      shape('M-30 19Q0 11 30 19Q20 32 0 32T-30 19', '#d4f2a8'),
      pair(dot(17, -15, 9.5, '#fff'), dot(4, 3, 1.2, '#2a7a3e'), dot(28, -1, 2, '#3f9f55')),
    ],
    eye: [17, -15, 1.1],
    mouth: [11, 1.9],
  },
  finch: {
    sky: '#c9f3e8',
    coat: '#eab51f',
    scarf: '#2f7de1',
    head: [
      shape('M-9-20Q-15-32-8-37Q-4-33-2-28Q0-41 8-42Q10-34 7-27Q13-33 18-30Q16-22 9-19', '#e5414f'),
      skull('#ffd43b', 30, 28),
      shape('M-26-10Q-17-24 0-24T26-10Q10-14 0-3Q-10-14-26-10', '#e5414f'),
    ],
    eye: [13, 3],
    mouth: [10],
    beak: '#ff7f2a',
  },
  otter: {
    sky: '#9fd0ff',
    coat: '#7d5034',
    scarf: '#19b5b0',
    head: [
      roundEars(27, -13, 8, '#9a6742', '#5f3a24'),
      skull('#9a6742', 33, 26),
      shape('M-29 16Q-16 2 0 6Q16 2 29 16Q20 30 0 30T-29 16', '#f6e3c6'),
      nose(9, INK, 1.35),
      whiskers(15, '#5f3a24'),
    ],
    eye: [14, -3],
    mouth: [18],
  },
  badger: {
    sky: '#ffdcab',
    coat: '#6b7080',
    scarf: '#b5372f',
    head: [
      roundEars(24, -19, 9, '#f6f3ee', '#3a3f50'),
      skull('#f6f3ee', 31, 28),
      pair(shape('M8-23Q20-20 25-12Q30 2 22 12Q14 18 7 13Q4-4 8-23', '#3a3f50'), dot(14, 0, 8, '#f6f3ee')),
      nose(14, INK, 1.3),
    ],
    eye: [14, 0, 0.9],
    mouth: [21, 0.9],
    front: pair(line('M5 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0Q2-3 0-2', '#e0a21b', 2)),
  },
  fox: {
    sky: '#bde8cf',
    coat: '#dd6a1c',
    scarf: '#3a55b4',
    head: [
      pointedEars('#ff8a33', '#5a2d1c'),
      skull('#ff8a33', 30, 26),
      pair(shape('M0 15Q12 4 39 6L33 12 36 17Q22 31-.5 32', CREAM)),
      nose(15, INK, 1.1),
    ],
    eye: [13, -1],
    mouth: [21, 0.9],
  },
  lynx: {
    sky: '#d6ccff',
    coat: '#b88f52',
    scarf: '#7a3fb8',
    head: [
      moved('scale(0.84)', pair(line('M26-36q-1-6 1-12', INK, 4)), pointedEars('#d9b070', '#8a6636')),
      ruff('#f6e8cc'),
      skull('#d9b070', 28, 26),
      oval(0, 19, 13, 10, '#f6e8cc'),
      pair(line('M6-19l-1 6M27 1l-5 1M27 7l-4 0', '#7a5526', 2)),
      line('M0-21v9', '#7a5526', 2),
      nose(12, '#c4566a'),
    ],
    eye: [12, 0],
    mouth: [19, 0.9],
  },
  owl: {
    sky: '#141f55',
    coat: '#6a4ea0',
    scarf: '#ffc83d',
    head: [
      pair(shape('M6-22Q20-26 31-36Q36-18 28-6', '#6a4ea0')),
      skull('#8e6fc6', 33, 29),
      pair(dot(14, 1, 15.5, '#f1eaff'), dot(14, 1, 9.5, '#ffc83d'), line('M4 26q3 3 6 0', '#d8c9f5', 1.6)),
      shape('M-11-20Q0-24 11-20L0-7', '#6a4ea0'),
    ],
    eye: [14, 1, 1.2],
    mouth: [10, 0.8],
    beak: '#ff9f1c',
  },
  cat: {
    sky: '#ffe08a',
    coat: '#6f7f99',
    scarf: '#e5414f',
    head: [
      pointedEars('#8b9bb6', PINK),
      skull('#8b9bb6', 32, 26),
      shape('M0-6Q5 8 18 16Q14 30 0 30T-18 16Q-5 8 0-6', CREAM),
      line('M0-21v7M-8-20l1 6M8-20l-1 6', '#5b6a85'),
      nose(12, '#f2668b', 0.9),
      whiskers(13, CREAM),
    ],
    eye: [14, 1],
    mouth: [18, 0.9],
  },
  dog: {
    sky: '#a8e6f0',
    coat: '#dcae72',
    scarf: '#2f7de1',
    head: [
      skull('#f3d09b', 28, 28),
      oval(13, -2, 10, 11, '#dca562'),
      pair(shape('M14-23Q32-27 38-6Q41 12 32 13Q23 4 22-10', '#8a5730')),
      oval(0, 18, 15, 12, CREAM),
      nose(11, INK, 1.4),
    ],
    eye: [12, -2],
    mouth: [19],
  },
  bear: {
    sky: '#c9efb0',
    coat: '#9b5f2a',
    scarf: '#f2668b',
    head: [
      roundEars(23, -21, 11, '#bd7a3b', '#efc48e'),
      skull('#bd7a3b', 31, 28),
      oval(0, 17, 14, 12, '#efc48e'),
      nose(11, INK, 1.25),
    ],
    eye: [13, -1],
    mouth: [19, 0.9],
  },
  panda: {
    sky: '#ffc2b0',
    coat: '#3a3f50',
    scarf: '#4fae6d',
    head: [
      pair(dot(24, -20, 11, '#3a3f50')),
      skull('#fffdf8', 32, 28),
      pair(moved('rotate(-25 14 2)', oval(14, 2, 9.5, 12, '#3a3f50')), dot(13, 1, 6.5, '#fffdf8')),
      nose(14),
    ],
    eye: [13, 1, 0.85],
    mouth: [20, 0.9],
  },
  pig: {
    sky: '#c4d4ff',
    coat: '#f08fa5',
    scarf: '#ffc83d',
    head: [
      pair(shape('M10-21Q22-35 34-28Q36-16 27-7', '#f08fa5')),
      skull('#ffb8c6', 31, 28),
      oval(0, 10, 11, 7.5, '#f08fa5'),
      pair(oval(4, 10, 1.7, 2.7, '#a8405c')),
    ],
    eye: [14, -3],
    mouth: [21, 0.9],
  },
  koala: {
    sky: '#f6c9f0',
    coat: '#8a94a3',
    scarf: '#19b5b0',
    head: [roundEars(29, -12, 15, '#9aa5b4', '#f1eef2'), skull('#b2bcc9', 29, 26), oval(0, 7, 6.5, 9, '#3a3f50')],
    eye: [15, 0, 0.9],
    mouth: [20, 0.9],
  },
  penguin: {
    sky: '#d9f4ff',
    coat: '#2c3a58',
    scarf: '#ff8a3d',
    head: [skull('#2c3a58', 31, 30), pair(oval(11, 3, 14, 17, '#fffdf8')), oval(0, 18, 21, 14, '#fffdf8')],
    eye: [12, 1],
    mouth: [10],
    beak: '#ffa51f',
  },
  lion: {
    sky: '#9fe3c8',
    coat: '#e2a63c',
    scarf: '#7a3fb8',
    head: [
      ...Array.from({ length: 11 }, (_, i) => moved(`translate(0 2) rotate(${i * 32.7})`, dot(0, -27, 12, '#b9562a'))),
      roundEars(19, -18, 7, '#f7c259', '#b9562a'),
      skull('#f7c259', 26, 25),
      oval(0, 17, 13, 10, '#fff0c9'),
      nose(11, '#7a3a1e', 1.15),
    ],
    eye: [11, 0],
    mouth: [18, 0.9],
  },
};
