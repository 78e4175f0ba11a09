import { blend, CREAM, contrast, darken, faint, INK, inkOn, over, standOut, WHITE } from '../theme/colour.ts';
import type { FullTheme, SurfaceName } from '../theme/full-theme.ts';

/** A card's paper, with an edge if it is much like what it lies on. */
export function paperColours({ cards: { face = CREAM }, felt, panel }: FullTheme) {
  const needsEdge = contrast(face, [...felt.ground, ...panel.ground]) < 1.5;
  return { fill: face, stroke: needsEdge ? faint(inkOn([face]), [face], 2) : undefined };
}

/** A numbered card: the field with the large numeral, and the small one in the corner. */
export function numberColours({ cards }: FullTheme, number: number) {
  const { face = CREAM, low = '#1f6fdb', middle = '#0f804c', high = '#d93644' } = cards;
  const field = number <= 4 ? low : number <= 8 ? middle : high;
  return { field, numeral: inkOn([field], WHITE), corner: standOut(field, [face], 4.5) };
}

/** A wild, whose field runs from `top` to `bottom`. */
export function wildColours({ cards: { wild } }: FullTheme) {
  if (!wild) return { top: '#ffd84d', bottom: '#ff9633', text: INK, star: WHITE };
  const text = inkOn([wild], WHITE);
  // The field shades away from its text.
  const [top, bottom] = text === WHITE ? [wild, darken(wild, 0.12)] : [blend(wild, WHITE, 0.25), wild];
  return { top, bottom, text: inkOn([top, bottom], text), star: inkOn([top, bottom], WHITE, 3) };
}

/** An empty pile. A light line on a dark table needs less contrast to be seen. */
export function slotColours(theme: FullTheme, on: SurfaceName) {
  const { ground, ink, light } = theme[on];
  const fill = light ? '#0000000a' : '#00000022';
  const inside = ground.map((behind) => over(fill, behind));
  const [line, figure] = theme.large ? [5, 7] : light ? [3, 4.5] : [1.6, 3];
  return { fill, line: faint(ink, ground, line), figure: faint(ink, inside, figure) };
}
