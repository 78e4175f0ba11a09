import type { Point } from '../art/geometry.ts';
import { type Marks, NO_MARKS, type Parts, type Spot, type Turn } from '../drawing.ts';
import type { Chains } from './chains.ts';
import { takesOneTap, waysBetween } from './intents.ts';

export interface Drag {
  readonly point: Point;
  /** The chain that it has drawn. */
  readonly path: readonly string[];
}

/** What to highlight in a turn. `chains` are those of the picked spot. */
export function marksOf(parts: Parts, spots: readonly Spot[], turn: Turn, chains: Chains | null, drag?: Drag): Marks {
  const { ways, picked, canEnd, careful } = turn;
  const forced = ways.length === 1 && !canEnd;
  const lit = ways.filter((way) => forced || (parts.notable?.(way) ?? true) !== careful);
  const sources = new Set(lit.map(({ source }) => source));
  const ids = (test: (spot: Spot) => boolean) => new Set(spots.filter(test).map(({ id }) => id));
  const path = drag?.path ?? [];
  const reach = chains?.reach(path) ?? new Map<string, number>();
  const isTarget = (spot: Spot) =>
    path.length > 0
      ? reach.get(spot.id) === path.length + 1
      : picked !== null && waysBetween(ways, picked, spot).length > 0;
  return {
    ...NO_MARKS,
    movable: ids(({ source }) => source !== undefined && sources.has(source)),
    targets: ids(isTarget),
    quick: ids((spot) => !sources.has(spot.source ?? '') && takesOneTap(turn, spot)),
    picked: picked?.id ?? null,
    drag: drag?.point ?? null,
    path,
    further: [...reach].filter(([, moves]) => moves > path.length + 1),
  };
}
