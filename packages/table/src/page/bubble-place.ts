import { at, centre, clamp, gapTo, inset, overlap, type Rect, rect, type Size } from '../art/geometry.ts';
import type { Layout, Spot } from '../drawing.ts';

/** What a bubble keeps off. */
interface Obstacles {
  readonly never: readonly Rect[];
  /** Each with how much it matters to leave it in sight. */
  readonly ratherNot: readonly (readonly [rect: Rect, weight: number])[];
  readonly faces: readonly Rect[];
}

const [GAP, MARGIN] = [5, 4];
/** Keeps a place that only touches an obstacle from overlapping it by a rounding error. */
const CLEARANCE = 0.5;
/** What a pixel between a face and its bubble costs, in pixels of what would be hidden. */
const DISTANCE_COST = 250;
const WRONG_SPEAKER_COST = 1e6;

const shared = (a: Rect, b: Rect) =>
  Math.max(0, Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y));

/** A bubble that is nearer to another face than to its speaker's seems to be that seat's. */
export const isNearerAnotherFace = (place: Rect, face: Rect, faces: readonly Rect[]) =>
  faces.some((other) => gapTo(place, centre(other)) < gapTo(place, centre(face)));

/** A bubble never covers the text of the `names`, a score, the near seat's cards, the guidance or the menu. */
export function obstaclesOf(layout: Layout, spots: readonly Spot[], near: number, names: readonly Rect[]): Obstacles {
  const { seats, prompt, menu, help, heading, race, middle, actions, bare } = layout;
  const isIn = (area: Rect, { rect }: Spot) => gapTo(area, centre(rect)) === 0;
  const own = spots.filter((spot) => isIn(at(seats, near).panel, spot)).map(({ rect }) => rect);
  return {
    never: [...names, ...own, ...seats.map(({ score }) => score), race, prompt, menu, help].flatMap((one) => one ?? []),
    ratherNot: [
      ...spots.map((spot) => [spot.rect, isIn(middle, spot) ? 8 : 3] as const),
      ...seats.map(({ panel }) => [panel, bare ? 1 : 2] as const),
      ...(heading ? [[heading, 2] as const] : []),
      ...[actions, ...seats.map(({ face }) => face)].map((one) => [one, 4] as const),
    ],
    faces: seats.map(({ face }) => face),
  };
}

/**
 * The place on the table that hides least and is nearest to a face. Only those that are in line with the face, or just
 * clear of an obstacle, are tried. A crowded table may have none.
 */
export function bubblePlace(face: Rect, size: Size, table: Size, obstacles: Obstacles): Rect | undefined {
  const mouth = centre(face);
  const never = [...obstacles.never, inset(face, -GAP)];
  const edges = [...never, ...obstacles.faces];

  /** Where the bubble may start along one axis. */
  function starts(axis: 'x' | 'y', side: 'w' | 'h') {
    const length = size[side];
    const beside = edges.flatMap((one) => [one[axis] - length - CLEARANCE, one[axis] + one[side] + CLEARANCE]);
    const all = [mouth[axis] - length / 2, ...beside];
    return [...new Set(all.map((start) => clamp(start, MARGIN, table[side] - length - MARGIN)))];
  }

  function cost(place: Rect) {
    const hidden = obstacles.ratherNot.reduce((sum, [other, weight]) => sum + weight * shared(place, other), 0);
    return (
      hidden +
      DISTANCE_COST * gapTo(place, mouth) +
      (isNearerAnotherFace(place, face, obstacles.faces) ? WRONG_SPEAKER_COST : 0)
    );
  }

  const tops = starts('y', 'h');
  const [best] = starts('x', 'w')
    .flatMap((left) => tops.map((top) => rect(left, top, size.w, size.h)))
    .filter((place) => !never.some((other) => overlap(place, other)))
    .map((place) => ({ place, cost: cost(place) }))
    .sort((a, b) => a.cost - b.cost);
  return best?.place;
}
