import { contrast, type Ground, inkOn, isLight, luminance, over, standOut } from './colour.ts';
import { type ColourReader, readColour } from './read-colour.ts';
import type { Theme } from './theme.ts';

/** The felt or a panel, with the colours that stand out on it. */
export interface Surface {
  readonly ground: Ground;
  readonly light: boolean;
  readonly ink: string;
  /** The accent, for rings and outlines. */
  readonly mark: string;
}

export type SurfaceName = 'felt' | 'panel';

type Group<Key extends keyof Theme> = Exclude<Theme[Key], string | undefined>;

/** A theme as it is painted. Its colours are in hexadecimal, and a group has only those that were given. */
export interface FullTheme extends Pick<Theme, 'accent' | 'back' | 'motif' | 'font' | 'wild'> {
  readonly large: boolean;
  readonly felt: Surface;
  readonly panel: Surface & { readonly fill: string; readonly given: boolean };
  readonly board: Group<'board'>;
  readonly skippers: Group<'skippers'>;
  readonly cards: Group<'cards'>;
}

/** What a table finds in its page. */
export interface Surroundings {
  readonly large?: boolean;
  /** The felt as it is seen, if that can be told. */
  readonly ground?: Ground | undefined;
  readonly read?: ColourReader;
}

/** The default felt's two ends, and the felt of large print. */
export const [FELT_MIDDLE, FELT_EDGE, LARGE_FELT] = ['#17707c', '#0a2b40', '#06202b'];

/** A surface with this ink, on which the accent is made to stand out. */
export const surfaceOf = (ground: Ground, ink: string, accent: string): Surface => ({
  ground,
  ink,
  light: isLight(ground),
  mark: standOut(accent, ground, 3),
});

/**
 * The felt's colours, as found in the page. If the theme's ink could not be read on those, its author must see something
 * else there, such as a picture, so a felt that suits the ink is assumed.
 */
function groundFor(ink: string | undefined, found: Ground = [FELT_MIDDLE, FELT_EDGE]): Ground {
  if (!ink || contrast(ink, found) >= 2) return found;
  return luminance(ink) < 0.18 ? ['#f4efe4'] : [FELT_EDGE];
}

/** Large print has a plain dark felt, with its own ink, panels and board, so that all on it has a contrast of 7:1. */
export function fullTheme(theme: Partial<Theme> = {}, around: Surroundings = {}): FullTheme {
  const { large = false, read = readColour } = around;
  const { motif, font = 'Nunito, system-ui, sans-serif', wild = 'WILD' } = theme;
  const unlessLarge: Partial<Theme> = large ? {} : theme;
  const [ink, panel] = [unlessLarge.ink, unlessLarge.panel].map((css) => css && read(css));
  const ground = large ? [LARGE_FELT] : groundFor(ink, around.ground);
  function opaque(css: string | undefined) {
    const colour = css && read(css);
    return colour && over(colour, ground[0] ?? FELT_MIDDLE);
  }
  const group = (colours: Readonly<Record<string, string | undefined>> = {}) =>
    Object.fromEntries(Object.entries(colours).map(([key, css]) => [key, opaque(css)]));

  const wanted = opaque(theme.accent) ?? '#ffc83d';
  const accent = large ? standOut(wanted, ground, 7) : wanted;
  const felt = surfaceOf(ground, ink ?? inkOn(ground), accent);
  const fill = panel ?? (felt.light ? '#ffffff8c' : '#04182459');
  // The table's own panels are left out where there is room, and then a seat lies on the felt.
  const onPanel = [...ground.map((behind) => over(fill, behind)), ...(panel ? [] : ground)];
  const { board } = unlessLarge;
  return {
    large,
    motif,
    font,
    wild,
    accent,
    back: opaque(theme.back) ?? '#3a55b4',
    felt,
    panel: { ...surfaceOf(onPanel, panel ? inkOn(onPanel, ink) : felt.ink, accent), fill, given: Boolean(panel) },
    board: group(typeof board === 'string' ? { frame: board } : board),
    skippers: group(theme.skippers),
    cards: group(theme.cards),
  };
}
