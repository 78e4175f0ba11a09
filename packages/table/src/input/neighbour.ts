import { centre, type Point } from '../art/geometry.ts';
import type { Spot } from '../drawing.ts';

/** By arrow key. */
export const DIRECTIONS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The next spot in a direction, or `from` itself at an edge. */
export function neighbour(spots: readonly Spot[], from: Spot, way: Point): Spot {
  const start = centre(from.rect);
  let best = { spot: from, cost: Infinity };
  for (const spot of spots) {
    const { x, y } = centre(spot.rect);
    const ahead = (x - start.x) * way.x + (y - start.y) * way.y;
    const aside = Math.abs((x - start.x) * way.y + (y - start.y) * way.x);
    // Left and right keep to the row. Up and down leave it, however far to one side the next row begins.
    const fits = way.y === 0 ? aside < from.rect.h * 0.6 : ahead > Math.min(from.rect.h, spot.rect.h) * 0.6;
    const cost = way.y === 0 ? ahead + aside : ahead * 3 + aside;
    if (ahead > 1 && fits && cost < best.cost) best = { spot, cost };
  }
  return best.spot;
}
