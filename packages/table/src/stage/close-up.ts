import { clamp, type Point } from '../art/geometry.ts';

/** A square part of a board: its top left corner and its width, in squares. */
export interface CloseUp extends Point {
  readonly span: number;
  /** The player can move it, so it has arrows round it. */
  readonly pans: boolean;
}

/** Moved by some squares, as far as a board of this `size` goes. */
export function panned(closeUp: CloseUp, by: Point, size: number): CloseUp {
  const most = size - closeUp.span;
  return { ...closeUp, x: clamp(closeUp.x + by.x, 0, most), y: clamp(closeUp.y + by.y, 0, most) };
}

/** Moved no further than it takes to show these squares. If they do not all fit, the later ones win. */
export function revealing(closeUp: CloseUp, squares: readonly Point[]): CloseUp {
  const reach = (start: number, goal: number) => clamp(start, goal - closeUp.span + 1, goal);
  const [x, y] = [
    squares.map(({ x }) => x).reduce(reach, closeUp.x),
    squares.map(({ y }) => y).reduce(reach, closeUp.y),
  ];
  return { ...closeUp, x, y };
}

/** The smallest that shows these squares, and is wide enough for a hop. */
export function closeUpOf(squares: readonly Point[], size: number): CloseUp {
  const [xs, ys] = [squares.map(({ x }) => x), squares.map(({ y }) => y)];
  const corner = { x: Math.min(...xs), y: Math.min(...ys) };
  const span = clamp(Math.max(Math.max(...xs) - corner.x, Math.max(...ys) - corner.y) + 1, 3, size);
  return panned({ x: 0, y: 0, span, pans: false }, corner, size);
}
