import { hex } from './colour.ts';

/** Gives a CSS colour as `#rrggbb` or `#rrggbbaa`, or nothing if it cannot be told. */
export type ColourReader = (css: string) => string | undefined;

/** A colour that nobody asks for, which a canvas keeps if it does not understand the next one. */
const UNREAD = '#01020300';

function readPlain(css: string): string | undefined {
  if (/^#([0-9a-f]{2}){3,4}$/.test(css)) return css;
  const [, r, g, b, alpha = 1] = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(css) ?? [];
  return r ? hex([r, g, b, Number(alpha) * 255].map(Number)) : undefined;
}

/** Reads any colour that means the same everywhere. The browser does the parsing. */
export const readColour: ColourReader = (css) => {
  const plain = readPlain(css);
  if (plain) return plain;
  const canvas =
    globalThis.document?.createElement('canvas') ?? (globalThis.OffscreenCanvas && new OffscreenCanvas(1, 1));
  const pen = canvas?.getContext('2d', { willReadFrequently: true });
  if (!pen) return undefined;
  pen.fillStyle = UNREAD;
  const unread = pen.fillStyle;
  pen.fillStyle = css;
  if (pen.fillStyle === unread) return undefined;
  pen.fillRect(0, 0, 1, 1);
  // Only a colour outside sRGB needs its pixel, which a browser that resists fingerprinting may blur.
  return readPlain(pen.fillStyle) ?? hex([...pen.getImageData(0, 0, 1, 1).data]);
};
