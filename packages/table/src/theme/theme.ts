import type { Colour } from '@skiptable/engine/skippity';

type Colours<Key extends string> = { readonly [K in Key]?: string | undefined };

/** The look of a table. Colours are as in CSS, and what is written on them turns dark or light to be legible. */
export interface Theme {
  /** The CSS `background` of the whole table. Where it is transparent, the page behind it counts. */
  readonly felt: string;
  /** A CSS `background` that lies over the felt: by default a faint weave. */
  readonly grain?: string | undefined;
  /** The CSS `background` of the table's edge, which shows where there is room. */
  readonly rim?: string | undefined;
  /** The colour of the text. By default it is dark on a light felt, and light on a dark one. */
  readonly ink?: string | undefined;
  /** The colour of the seats' panels and the table's dialogs. */
  readonly panel?: string | undefined;
  /** Means "you can act here". */
  readonly accent: string;
  /** Skippity's board: one colour, or that of its frame and of its light and dark squares. */
  readonly board?: string | Colours<'frame' | 'light' | 'dark'> | undefined;
  /** By the engine's letters. Each keeps its shape: `R` a heart, `O` a triangle, `Y` a star, `G` a square, `B` a ring. */
  readonly skippers?: Colours<Colour> | undefined;
  /** The cards' paper, the numbers 1 to 4, 5 to 8 and 9 to 12, and the wilds. */
  readonly cards?: Colours<'face' | 'low' | 'middle' | 'high' | 'wild'> | undefined;
  /** The backs of the cards. */
  readonly back: string;
  /** An SVG path that is drawn on the backs, in a box of 100 by 140 about its centre. By default, a ring of dots. */
  readonly motif?: string | undefined;
  /** A CSS `font-family`, used in the weights 700 and 900. The table fetches no font. */
  readonly font: string;
  /** The word on a wild card. */
  readonly wild: string;
}
