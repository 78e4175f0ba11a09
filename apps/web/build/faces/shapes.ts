// Pieces of SVG. A face is drawn round the origin, in a circle of radius 50.

export const INK = '#1d2438';
export const CREAM = '#fff8ea';

export const oval = (x: number, y: number, rx: number, ry: number, fill: string) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;

export const dot = (x: number, y: number, r: number, fill: string) => oval(x, y, r, r, fill);

export const shape = (path: string, fill: string) => `<path d="${path}" fill="${fill}"/>`;

export const line = (path: string, colour = INK, width = 2.4) =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const moved = (transform: string, ...parts: string[]) => `<g transform="${transform}">${parts.join('')}</g>`;

/** Drawn on the right, and again on the left. */
export const pair = (...parts: string[]) => parts.join('') + moved('scale(-1 1)', ...parts);
