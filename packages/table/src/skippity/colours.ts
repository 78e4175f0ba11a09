import type { Colour } from '@skiptable/engine/skippity';
import { blend, CREAM, contrast, darken, faint, INK, inkOn, isLight, standOut, WHITE } from '../theme/colour.ts';
import type { FullTheme } from '../theme/full-theme.ts';

const SKIPPERS = {
  R: { top: '#f0525a', side: '#b0262f', shape: WHITE },
  O: { top: '#ff9633', side: '#c25e08', shape: WHITE },
  Y: { top: '#ffdb3d', side: '#c79c00', shape: '#7d5b00' },
  G: { top: '#36c27e', side: '#16824d', shape: WHITE },
  B: { top: '#3f95ff', side: '#1c5cbd', shape: WHITE },
};

/** A skipper's top and side, and the shape on it. */
export function skipperColours({ skippers, large }: FullTheme, colour: Colour) {
  const { top, side, shape } = SKIPPERS[colour];
  const given = skippers[colour];
  if (!given) return { top, side, shape: large ? INK : shape };
  // The top has a sheen.
  const ground = [given, blend(given, WHITE, 0.2)];
  return { top: given, side: darken(given, 0.2), shape: large ? inkOn(ground) : inkOn(ground, WHITE, 3) };
}

const WOOD = { frame: '#f3dfb8', side: '#b98f55', light: CREAM, dark: '#e6cc9b' };

/** What a theme leaves out of the board follows from what it gives. */
function materialOf({ frame, light, dark }: FullTheme['board']) {
  const base = frame ?? (light && dark ? blend(light, dark, 0.5) : (light ?? dark));
  if (!base) return WOOD;
  return {
    frame: base,
    side: blend(base, '#000000', 0.3),
    light: light ?? blend(base, WHITE, isLight([base]) ? 0.6 : 0.16),
    dark: dark ?? blend(base, '#000000', isLight([base]) ? 0.08 : 0.2),
  };
}

/** The board, its coordinates, and the marks that lie on its squares. */
export function boardColours({ board, accent, large }: FullTheme) {
  const material = materialOf(board);
  const { frame, light, dark } = material;
  const squares = [light, dark];
  const ink = inkOn([frame]);
  // Where one kind of square is light and the other dark, only a middle grey shows on both.
  const [plain, grey] = [inkOn(squares), '#767676'];
  const mark = contrast(plain, squares) >= Math.min(3, contrast(grey, squares)) ? plain : grey;
  const shade = standOut(accent, squares, 3);
  const edge = contrast(shade, squares) >= 3 ? shade : mark;
  return {
    ...material,
    mark,
    label: large ? ink : standOut(blend(ink === INK ? '#4d3210' : ink, frame, 0.3), [frame], 4.5),
    trail: faint(mark, squares, 3),
    /** Drawn over the accent, to edge it where it is like the squares. */
    edge: large ? INK : material === WOOD ? '#6b300073' : edge,
  };
}
