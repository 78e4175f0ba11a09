import { alphaOf, type Ground, luminance, over } from './colour.ts';
import type { ColourReader } from './read-colour.ts';

/** An element's background, as the browser computes it: every colour in it is a function such as `rgb()`. */
export type Background = Pick<CSSStyleDeclaration, 'backgroundColor' | 'backgroundImage'>;

const COLOURS = /\b(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)/g;
const PICTURES = /url\("(?:[^"\\]|\\.)*"\)/g;
const BEFORE_LAYER = /(?=\burl\(|\b(?:linear|radial|conic)-gradient\()/;

/** A layer's colours, or a picture, whose colours cannot be known. */
type Layer = readonly string[] | 'picture';

function layersOf({ backgroundColor, backgroundImage }: Background, read: ColourReader): Layer[] {
  return [...backgroundImage.replace(PICTURES, 'url()').split(BEFORE_LAYER), backgroundColor]
    .map((text) => (text.startsWith('url') ? 'picture' : (text.match(COLOURS) ?? []).flatMap((css) => read(css) ?? [])))
    .filter((layer) => layer === 'picture' || covers(layer));
}

/** A gradient with clear parts is a pattern, such as threads or stars, and leaves the ground as it is. */
const covers = (colours: readonly string[]) => colours.length > 0 && colours.every((colour) => alphaOf(colour) > 0);

const isOpaque = (layer: Layer) => layer !== 'picture' && layer.every((colour) => alphaOf(colour) === 1);

/** The lightest and the darkest, which are all that contrast depends on. */
const extremes = (ground: Ground) =>
  [...ground].sort((a, b) => luminance(b) - luminance(a)).filter((_, i) => i === 0 || i === ground.length - 1);

/**
 * What is seen through these backgrounds, the nearest first, on a window of the colour `canvas`. A picture is taken
 * to look like the colour that is given with it. If it has none, nothing can be told.
 */
export function groundOf(backgrounds: Iterable<Background>, canvas: string, read: ColourReader): Ground | undefined {
  const seen: (readonly string[])[] = [];
  for (const background of backgrounds) {
    const layers = layersOf(background, read);
    seen.push(...layers.filter((layer) => layer !== 'picture'));
    if (layers.some(isOpaque)) break;
    if (layers.includes('picture')) return undefined;
  }
  return seen.reduceRight<Ground>(
    (ground, layer) => extremes(layer.flatMap((top) => ground.map((bottom) => over(top, bottom)))),
    [canvas],
  );
}
