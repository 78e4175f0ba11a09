import type { Rect } from './geometry.ts';

/** The style that puts an element at a rectangle of the layout. */
export const place = ({ x, y, w, h }: Rect) => ({ left: `${x}px`, top: `${y}px`, width: `${w}px`, height: `${h}px` });
