/** The look of a table. Colours are as in CSS. */
export interface Theme {
  /** The CSS `background` of the whole table. */
  readonly felt: string;
  /** A CSS `background` that lies over the felt: by default a faint weave. */
  readonly grain?: string;
  /** The CSS `background` of the table's edge, which shows where there is room. */
  readonly rim?: string;
  /** Means "you can act here". Dark text lies on it. */
  readonly accent: string;
  /** The backs of the cards. */
  readonly back: string;
  /** An SVG path that is drawn on the backs, in a box of 100 by 140 about its centre. By default, a ring of dots. */
  readonly motif?: string;
  /** A CSS `font-family`, used in the weights 700 and 900. The table fetches no font. */
  readonly font: string;
  /** The word on a wild card. */
  readonly wild: string;
}

const WEAVE = `repeating-linear-gradient(45deg, #ffffff08 0 2px, #0000 2px 5px),
  repeating-linear-gradient(-45deg, #00000014 0 2px, #0000 2px 5px)`;

const themeOf = ({
  felt = 'radial-gradient(ellipse 85% 95% at 50% 45%, #17707c, #0a2b40)',
  grain = WEAVE,
  rim = 'repeating-linear-gradient(55deg, #b8975f 0 2px, #dcc08a 4px 7px, #7d5f33 10px 11px)',
  accent = '#ffc83d',
  back = '#3a55b4',
  motif = '',
  font = 'Nunito, system-ui, sans-serif',
  wild = 'WILD',
}: Partial<Theme> = {}): Required<Theme> => ({ felt, grain, rim, accent, back, motif, font, wild });

/** A theme as it is painted. */
export interface FullTheme extends Required<Theme> {
  readonly large: boolean;
}

/** In large print the table is plain and dark, so that all on it has a contrast of 7:1. */
export const fullTheme = (theme?: Partial<Theme>, large = false): FullTheme => ({
  ...themeOf(theme),
  ...(large && { felt: '#06202b', grain: 'none', rim: 'none' }),
  large,
});
