import { expect } from '@playwright/test';
import type { Table } from './table.ts';

/** The colour of each skipper's face. */
export const FACES = { R: '#f0525a', O: '#ff9633', Y: '#ffdb3d', G: '#36c27e', B: '#3f95ff' };

/** Red, green, blue and alpha, each from 0 to 255. */
export type Pixel = readonly number[];

/** A part of a spot, in its own widths and heights from its top left corner. It may lie outside the spot. */
type Part = readonly [left: number, top: number, right: number, bottom: number];

/** What the canvas holds under each spot that `selector` finds, as rows of device pixels. */
async function patches(table: Table, selector: string, part: Part): Promise<Pixel[][][]> {
  const json = await table.canvas.evaluate(
    (canvas: HTMLCanvasElement, { selector, part: [left, top, right, bottom] }) => {
      const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
      if (!pen) throw new Error('The browser has no 2D canvas');
      pen.drawImage(canvas, 0, 0);
      const whole = canvas.getBoundingClientRect();
      const ratio = canvas.width / whole.width;
      const read = (spot: Element) => {
        const { x, y, width, height } = spot.getBoundingClientRect();
        const [w, h] = [Math.ceil((right - left) * width * ratio), Math.ceil((bottom - top) * height * ratio)];
        const [x0, y0] = [x - whole.x + left * width, y - whole.y + top * height];
        const { data } = pen.getImageData(Math.round(x0 * ratio), Math.round(y0 * ratio), w, h);
        const pixel = (index: number) => Array.from(data.subarray(index * 4, index * 4 + 4));
        return Array.from({ length: h }, (_, row) => Array.from({ length: w }, (_, column) => pixel(row * w + column)));
      };
      // One text crosses to the test far faster than many small arrays.
      return JSON.stringify(Array.from(document.querySelectorAll(selector), read));
    },
    { selector, part },
  );
  return JSON.parse(json);
}

/** What the canvas holds under a part of one spot, as rows of device pixels. */
export async function patch(table: Table, spot: string, part: Part): Promise<Pixel[][]> {
  const [rows = []] = await patches(table, `[data-spot="${spot}"]`, part);
  return rows;
}

/** Whether a pixel is opaque and close to a colour written as `#rrggbb`. */
export function isNear(pixel: Pixel, colour: string): boolean {
  const wanted = [...Buffer.from(colour.slice(1), 'hex'), 255];
  return Math.hypot(...wanted.map((value, i) => value - (pixel[i] ?? 0))) < 40;
}

/** The letter of the skipper that is drawn on each square; an empty text where there is none. */
async function skippersDrawn(table: Table): Promise<string[]> {
  // Between a skipper's emblem and its rim.
  const squares = await patches(table, '.spots [data-spot]', [0.49, 0.71, 0.51, 0.73]);
  return squares.map(
    (rows) => Object.entries(FACES).find(([, face]) => rows.flat().some((pixel) => isNear(pixel, face)))?.[0] ?? '',
  );
}

/** Waits until the canvas shows the right skipper, or none, under each square's button. */
export async function expectBoardDrawn(table: Table, squares = 100) {
  const pieces = await table.data(table.root.locator('.spots [data-spot]'), 'piece');
  expect(pieces).toHaveLength(squares);
  await expect.poll(() => skippersDrawn(table)).toEqual(pieces);
}

/** Waits until the canvas has one pixel for each of the screen's. */
export async function expectFullResolution({ canvas }: Table) {
  const shortfall = (element: HTMLCanvasElement) => {
    const { width, height } = element.getBoundingClientRect();
    return Math.hypot(width * devicePixelRatio - element.width, height * devicePixelRatio - element.height);
  };
  await expect.poll(() => canvas.evaluate(shortfall)).toBeLessThan(2);
}
