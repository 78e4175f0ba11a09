import { distance, type Point } from './geometry.ts';

/** One move of a turn, as it is pointed out. */
export interface Arrow {
  /** A cubic curve: its tail, two control points, and its tip. */
  readonly curve: readonly [Point, Point, Point, Point];
  /** The disc with its number. */
  readonly badge: Badge;
  /** The ids of the spots that it joins. */
  readonly from: string;
  readonly to: string;
  /** What is chosen with the move, and where that is written. */
  readonly choice?: { readonly text: string; readonly at: Badge } | undefined;
}

export interface Badge extends Point {
  readonly radius: number;
}

/** Where the arrows of one turn may go. */
export interface Lane {
  /** Two turns that are shown at once keep to opposite sides. */
  readonly side: 1 | -1;
  /** Takes the first room that no other badge has, going from `wanted` in the direction of `away`. */
  claim(wanted: Badge, away: Point): Badge;
}

/** The two lanes of a table. */
export function lanes(): [Lane, Lane] {
  const taken: Badge[] = [];
  function claim(wanted: Badge, away: Point): Badge {
    let badge = wanted;
    while (taken.some((other) => distance(other, badge) < other.radius + badge.radius + 1)) {
      badge = { ...badge, x: badge.x + away.x, y: badge.y + away.y };
    }
    taken.push(badge);
    return badge;
  }
  return [
    { side: 1, claim },
    { side: -1, claim },
  ];
}
