// The colours of the table's elements, as the CSS variables that its styles use.
import { blend, CREAM, contrast, type Ground, INK, inkOn, over, standOut, WHITE, withAlpha } from './colour.ts';
import { type FullTheme, type Surface, surfaceOf } from './full-theme.ts';

const tinted = (tint: string, ground: Ground) => ground.map((behind) => over(tint, behind));

/** A plain button is tinted with the ink, unless its label would then be too faint. */
function buttonOn({ ground, ink, light }: Surface): string {
  const tint = withAlpha(ink, 0.11);
  const middle = blend(ground[0] ?? ink, ground.at(-1) ?? ink, 0.5);
  if (contrast(ink, tinted(tint, [middle])) >= 4.5) return tint;
  return light ? '#ffffff59' : '#00000033';
}

/** What is drawn straight on a surface. */
export function coloursOn(surface: Surface) {
  const { ground, light, ink, mark } = surface;
  const softer = blend(ink, ground[0] ?? ink, light ? 0.2 : 0.08);
  const sign = (onLight: string, onDark: string) => standOut(light ? onLight : onDark, ground, 4.5);
  return {
    ink,
    mark,
    figure: standOut(mark, ground, light ? 4.5 : 3),
    soft: contrast(softer, ground) >= 4.5 ? softer : ink,
    button: buttonOn(surface),
    line: withAlpha(ink, light ? 0.16 : 0.08),
    idle: withAlpha(ink, 0.05),
    disabled: withAlpha(ink, light ? 0.45 : 0.33),
    well: light ? '#14243a24' : '#04182499',
    /** A focus ring has two colours, since it also lies on cards and on the board. */
    focus: light ? INK : WHITE,
    halo: light ? WHITE : INK,
    /** Bubbles and advice stand out by being the opposite of the surface. */
    bubble: light ? INK : CREAM,
    'on-bubble': light ? CREAM : INK,
    refused: light ? '#ffc2c7' : '#8a0d18',
    absent: sign('#a3121f', '#ffc2c7'),
    green: sign('#0c7a43', '#6fe8a4'),
    pink: sign('#b8264b', '#ffb8c0'),
    violet: sign('#5b3fc4', '#d3c9ff'),
  };
}

/** CSS that gives an element, and all in it, the colours of a surface: `--table-ink` and the like. */
export const paletteOf = (surface: 'felt' | 'panel' | 'sheet') =>
  Object.keys(coloursOn(surfaceOf([INK], CREAM, CREAM)))
    .map((name) => `--table-${name}: var(--table-${surface}-${name});`)
    .join(' ');

/** The surface of the table's dialogs, which is opaque. */
export function sheetOf({ panel, felt, accent, large }: FullTheme): Surface {
  const usual = large ? '#082a38' : felt.light ? '#fffdf7' : '#0e3e51';
  const ground = [(panel.given && panel.ground[0]) || usual];
  return surfaceOf(ground, inkOn(ground, panel.ink), accent);
}

/** The CSS variables of a table's root. Those of a surface start with its name. */
export function variablesOf(theme: FullTheme): Record<string, string> {
  const { felt, panel, accent, font } = theme;
  const sheet = sheetOf(theme);
  const ofSurfaces = Object.entries({ felt, panel, sheet }).flatMap(([surface, colours]) =>
    Object.entries(coloursOn(colours)).map(([name, colour]) => [`--table-${surface}-${name}`, colour]),
  );
  return {
    ...Object.fromEntries(ofSurfaces),
    '--table-font': font,
    '--table-accent': accent,
    '--table-on-accent': inkOn([accent]),
    '--table-panel': panel.fill,
    '--table-sheet': sheet.ground[0],
  };
}
