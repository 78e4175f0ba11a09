import { at, centre, clamp, gapTo, inset, type Rect, rect, type Size } from '../art/geometry.ts';
import type { Layout, Spot } from '../drawing.ts';

/** Something that a bubble should leave in sight, and how much that matters. */
type Obstacle = readonly [rect: Rect, weight: number];

const [GAP, MARGIN] = [9, 4];
/** The places that are tried lie this far apart, and this many to each side of a face. */
const [STEP, STEPS] = [16, 20];
/** What a pixel between a face and its bubble costs, in pixels of what would be hidden. */
const AWAY = 250;

const shared = (a: Rect, b: Rect) =>
  Math.max(0, Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y));

/** What a bubble keeps off. It never covers the text of the `names`, a score or the near seat's cards. */
export function obstaclesOf(layout: Layout, spots: readonly Spot[], near: number, names: readonly Rect[]): Obstacle[] {
  const isIn = (area: Rect, { rect }: Spot) => gapTo(area, centre(rect)) === 0;
  const isVital = (spot: Spot) => isIn(at(layout.seats, near).panel, spot);
  const vital = [...names, ...layout.seats.flatMap(({ score }) => score ?? []), layout.race ?? []].flat();
  return [
    ...vital.map((rect): Obstacle => [rect, Infinity]),
    ...spots.map((spot): Obstacle => [spot.rect, isVital(spot) ? Infinity : isIn(layout.middle, spot) ? 8 : 3]),
    [layout.prompt, 10],
    ...[layout.menu, layout.help, layout.actions].map((rect): Obstacle => [rect, 4]),
    ...layout.seats.flatMap(({ panel, face }): Obstacle[] => [
      [panel, layout.bare ? 1 : 2],
      [face, 4],
    ]),
  ];
}

/** Of the places round a face that lie on the table, the one that hides least and is nearest. A crowded table may have none. */
export function bubblePlace(face: Rect, { w, h }: Size, table: Size, obstacles: readonly Obstacle[]): Rect | undefined {
  const mouth = centre(face);
  const offsets = Array.from({ length: 2 * STEPS + 1 }, (_, i) => (i - STEPS) * STEP);
  const lefts = offsets.map((dx) => clamp(mouth.x - w / 2 + dx, MARGIN, table.w - w - MARGIN));
  const tops = offsets.map((dy) => clamp(mouth.y - h / 2 + dy, MARGIN, table.h - h - MARGIN));
  const all = [...obstacles, [inset(face, -GAP / 2), Infinity] as const];
  const cost = (place: Rect) =>
    all.reduce((sum, [other, weight]) => sum + (weight * shared(place, other) || 0), AWAY * gapTo(place, mouth));
  const [best] = [...new Set(lefts)]
    .flatMap((left) => [...new Set(tops)].map((top) => rect(left, top, w, h)))
    .map((place) => ({ place, cost: cost(place) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
  return best?.place;
}
