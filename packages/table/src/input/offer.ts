import { END, type LegalWay, type Parts, type Spot } from '../drawing.ts';
import type { Showing } from '../options.ts';
import { type Chains, chainsOf } from './chains.ts';

/** What a showing offers. A drag reads it at every frame, so what takes a search is found once. */
export function offerOf(parts: Parts, { view, legal = [] }: Showing) {
  const ways = legal.flatMap((move): LegalWay[] => {
    const way = parts.readMove(move);
    return way ? [{ ...way, move }] : [];
  });
  const chains = new Map<string, Chains>();
  const obvious = new Map<string, readonly string[]>();

  return {
    ways,
    canEnd: legal.includes(END),
    chainsFrom(source: string): Chains {
      const found = chains.get(source) ?? chainsOf(parts, view, source, ways);
      chains.set(source, found);
      return found;
    },
    /** `spots` are those of this showing's own view. */
    oneTap(spots: readonly Spot[]) {
      for (const spot of spots) if (!obvious.has(spot.id)) obvious.set(spot.id, parts.obvious(spot, ways, view));
      return new Map([...obvious].filter(([, moves]) => moves.length > 0));
    },
  };
}
