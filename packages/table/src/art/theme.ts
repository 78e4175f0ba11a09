/** The look of a table. Colours are as in CSS. */
export interface Theme {
  /** The CSS `background` of the whole table. */
  readonly felt: string;
  /** Means "you can act here". Dark text lies on it. */
  readonly accent: string;
  /** The backs of the cards. */
  readonly back: string;
  /** A CSS `font-family`, used in the weights 700 and 900. The table fetches no font. */
  readonly font: string;
  /** The word on a wild card. */
  readonly wild: string;
}

export const themeOf = ({
  felt = 'radial-gradient(ellipse 85% 95% at 50% 45%, #17707c, #0a2b40)',
  accent = '#ffc83d',
  back = '#3a55b4',
  font = 'Nunito, system-ui, sans-serif',
  wild = 'WILD',
}: Partial<Theme> = {}): Theme => ({ felt, accent, back, font, wild });
