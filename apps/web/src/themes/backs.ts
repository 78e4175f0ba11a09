import type { Theme } from '@skiptable/table';
import type { BackName } from './names.ts';

const times = (count: number, draw: (i: number) => string) => Array.from({ length: count }, (_, i) => draw(i)).join('');

/** A row of crests, as a ribbon that is drawn there and back. */
const swell = (row: number) =>
  `M${row % 2 ? -62 : -50} ${row * 17 - 49}${'q12 0 12-9q0 9 12 9'.repeat(5)}v1${'q-9 1-12-4q-3 5-12 4'.repeat(5)}z`;

/** A leaf from the stem, to the right or to the left. */
const leaf = (y: number, side: number, size: number) =>
  `M${side * 3} ${y}q${side * size * 0.1} ${-size * 0.8} ${side * size} ${-size * 0.75}q${-side * size * 0.1} ${size * 0.8} ${-side * size} ${size * 0.75}z`;

const twinkle = (x: number, y: number, r: number) =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}z`;

const STEM = 'M0 48V-30q-9-10 0-21q9 11 0 21z';
const MOON = 'M6-19A20 20 0 1 0 19 7 16 16 0 0 1 6-19z';

/** The classic back is the table's own, in the branding's colour. */
export const PATTERNS: Readonly<Record<BackName, Partial<Theme>>> = {
  classic: {},
  waves: { back: '#0f86b6', motif: times(7, swell) },
  leaves: { back: '#b4452a', motif: STEM + times(8, (i) => leaf(42 - i * 9, i % 2 ? 1 : -1, 27 - i * 1.2)) },
  stars: {
    back: '#5a35a8',
    motif: [
      MOON,
      twinkle(19, -39, 10),
      twinkle(-20, 39, 10),
      twinkle(-20, -36, 5),
      twinkle(20, 36, 5),
      twinkle(21, -12, 4),
    ].join(''),
  },
};
