import { at, centre, clamp, gapTo, type Rect, rect, type Size } from '../art/geometry.ts';
import type { Layout, Spot } from '../drawing.ts';

/** Something that a bubble should leave in sight, and how much that matters. */
type Obstacle = readonly [rect: Rect, weight: number];

const [GAP, MARGIN] = [9, 4];

const shared = (a: Rect, b: Rect) =>
  Math.max(0, Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y));

/** What a bubble keeps off: the near seat's cards above all, then what is shared, then the rest. */
export function obstaclesOf(layout: Layout, spots: readonly Spot[], near: number): Obstacle[] {
  const isIn = (area: Rect, { rect }: Spot) => gapTo(area, centre(rect)) === 0;
  const weight = (spot: Spot) => (isIn(at(layout.seats, near).panel, spot) ? 1e4 : isIn(layout.middle, spot) ? 8 : 3);
  return [
    ...spots.map((spot): Obstacle => [spot.rect, weight(spot)]),
    ...[layout.menu, layout.help, layout.actions, layout.prompt].map((rect): Obstacle => [rect, 4]),
    // Within a panel, the name is the best thing to cover.
    ...layout.seats.flatMap(({ panel, face, label }): Obstacle[] => [
      [panel, layout.bare ? 1 : 2],
      [face, 4],
      [label, layout.bare ? 1 : -1],
    ]),
  ];
}

/** Of the places round a face that lie on the table, the one that hides least. */
export function bubblePlace(face: Rect, { w, h }: Size, table: Size, obstacles: readonly Obstacle[]): Rect {
  const { x, y } = centre(face);
  const beside = [face.x + face.w + GAP, face.x - GAP - w].flatMap((left) =>
    [y - h / 2, y + 12 - h, y - 12].map((top) => [left, top] as const),
  );
  const overAndUnder = [face.y - GAP - h, face.y + face.h + GAP].flatMap((top) =>
    [x - w / 2, x - 20, x + 20 - w].map((left) => [left, top] as const),
  );
  const hidden = (place: Rect) =>
    obstacles.reduce((sum, [other, weight]) => sum + weight * shared(place, other), 20 * shared(place, face));
  return [...beside, ...overAndUnder]
    .map(([left, top]) =>
      rect(clamp(left, MARGIN, table.w - w - MARGIN), clamp(top, MARGIN, table.h - h - MARGIN), w, h),
    )
    .reduce((best, place) => (hidden(place) < hidden(best) ? place : best));
}
