import type { SkippityPosition } from '@skiptable/engine/skippity';
import type { Arrow, Lane } from '../art/arrow.ts';
import { clamp, distance } from '../art/geometry.ts';
import type { Scene, Way } from '../drawing.ts';
import { type SkippityLayout, squareAt } from './layout.ts';
import { squares } from './squares.ts';

/** Each hop bows round the skipper that it takes, and has its number there: no chain takes a skipper twice. */
export function arrows({ view }: Scene<SkippityPosition>, layout: SkippityLayout, ways: readonly Way[], lane: Lane) {
  const names = new Set(squares(view, layout).map(({ name }) => name));
  const { square } = layout;
  const radius = clamp(square * 0.22, 8.5, 13);
  return ways.flatMap(({ source, target }): Arrow[] => {
    if (!names.has(source) || !names.has(target) || source === target) return [];
    const [from, to] = [squareAt(layout, source), squareAt(layout, target)];
    const length = distance(from, to);
    const along = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
    // The side does not depend on the direction, so two turns part even where one hops back along the other.
    const aside = { x: Math.abs(along.y) * lane.side, y: -Math.abs(along.x) * lane.side };
    const point = (far: number, out: number) => ({
      x: from.x + along.x * far + aside.x * out * square,
      y: from.y + along.y * far + aside.y * out * square,
    });
    const curve = [
      point(square * 0.22, 0.12),
      point(length * 0.34, 0.46),
      point(length * 0.64, 0.46),
      point(length - square * 0.2, 0.12),
    ] as const;
    const badge = lane.claim({ ...point(length / 2, 0.375), radius }, { x: -along.x, y: -along.y });
    return [{ curve, badge, from: source, to: target }];
  });
}
