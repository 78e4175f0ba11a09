// Arithmetic on colours, each of which is `#rrggbb` or `#rrggbbaa`. Any other form goes through `readColour` first.

/** The usual dark text. `CREAM` is the usual light one. */
export const INK = '#14243a';
export const CREAM = '#fff8ea';
export const WHITE = '#ffffff';

/** Every colour that may lie behind a thing, such as the stops of a gradient. All are opaque. */
export type Ground = readonly string[];

const channel = (colour: string, index: number) =>
  Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index) || 'ff', 16);

/** A colour from red, green, blue and perhaps alpha, each from 0 to 255. */
export const hex = (channels: readonly number[]) =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`.replace(/^(.{7})ff$/, '$1');

/** From 0, which is transparent, to 1. */
export const alphaOf = (colour: string) => channel(colour, 3) / 255;

/** The colour with this alpha in place of its own. */
export const withAlpha = (colour: string, alpha: number) => colour.slice(0, 7) + hex([alpha * 255]).slice(1);

/** The opaque colour that is this `part` of the way from one to the other. */
export const blend = (from: string, to: string, part: number) =>
  hex([0, 1, 2].map((i) => channel(from, i) * (1 - part) + channel(to, i) * part));

/** What is seen when a colour lies on an opaque one. */
export const over = (top: string, bottom: string) => blend(bottom, top, alphaOf(top));

/** A darker shade. It also deepens the hue, so that gold turns amber where black would turn it olive. */
export const darken = (colour: string, part: number) =>
  hex([0, 1, 2].map((i) => 255 * (channel(colour, i) / 255) ** (1 + 3 * part) * (1 - part)));

/** WCAG's relative luminance, from 0 for black to 1 for white. */
export function luminance(colour: string): number {
  const linear = (index: number) => {
    const part = channel(colour, index) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  };
  return 0.2126 * linear(0) + 0.7152 * linear(1) + 0.0722 * linear(2);
}

/** WCAG's ratio, where it is lowest. Text needs 4.5, and large figures and marks 3. */
export const contrast = (colour: string, ground: Ground) =>
  Math.min(
    ...ground.map((behind) => {
      const ratio = (luminance(over(colour, behind)) + 0.05) / (luminance(behind) + 0.05);
      return Math.max(ratio, 1 / ratio);
    }),
  );

/** Whether dark text suits it better than light. */
export const isLight = (ground: Ground) => contrast('#000000', ground) > contrast(WHITE, ground);

const STEPS = Array.from({ length: 26 }, (_, i) => i / 25);

/** The first of these colours that has that contrast, or else the one that comes nearest. */
const firstWith = (least: number, ground: Ground, colours: readonly string[]) =>
  colours.find((colour) => contrast(colour, ground) >= least) ??
  colours.reduce((best, colour) => (contrast(colour, ground) > contrast(best, ground) ? colour : best));

/** The colour, made just as much darker or lighter as that contrast needs. */
export function standOut(colour: string, ground: Ground, least: number): string {
  if (contrast(colour, ground) >= least) return colour;
  const light = isLight(ground);
  const shades = STEPS.map((part) => (light ? darken(colour, part) : blend(colour, WHITE, part)));
  return firstWith(least, ground, shades);
}

/** The colour, as transparent as that contrast allows. */
export const faint = (colour: string, ground: Ground, least: number) =>
  firstWith(
    least,
    ground,
    STEPS.map((alpha) => withAlpha(colour, alpha)),
  );

/** The colour of text on a ground: the `wanted` one if it can be read there, or else a dark or a light one. */
export const inkOn = (ground: Ground, wanted?: string, least = 4.5) =>
  wanted && contrast(wanted, ground) >= least ? wanted : standOut(isLight(ground) ? INK : CREAM, ground, 4.5);
