import type { LegalWay, Parts } from '../drawing.ts';

type Moves = readonly string[];

/** The chains that one picked thing can make, each as its moves. */
export function chainsOf(parts: Parts, view: unknown, source: string, ways: readonly LegalWay[]) {
  const found = new Map<string, Moves[]>();
  const endOf = (moves: Moves) => (moves.length > 0 ? parts.readMove(moves.at(-1) ?? '')?.target : source);
  const isOffered = ([first]: Moves) => ways.some(({ move }) => move === first);

  /** Those that go on from a path, shortest first. */
  function after(path: Moves): Moves[] {
    const chains =
      found.get(path.join()) ??
      (parts.chains?.(view, path, endOf(path) ?? source) ?? []).map((more) => [...path, ...more]).filter(isOffered);
    found.set(path.join(), chains);
    return chains;
  }

  /** The shortest way on from a path to a place, unless another is as short: that choice is the player's. */
  function route(path: Moves, place: string): Moves | undefined {
    const [best, second] = after(path).filter((moves) => endOf(moves) === place);
    return best?.length === second?.length ? undefined : best;
  }

  return {
    endOf,
    route,
    longest: () => after([]).at(-1)?.length ?? 0,
    /** Each place that can be reached from a path, with the length of the shortest chain that ends there. */
    reach: (path: Moves) =>
      new Map(
        after(path)
          .toReversed()
          .map((moves) => [endOf(moves) ?? '', moves.length]),
      ),
    /** The path once a drag is over a place: one move longer, wound back, or led there by the shortest way. */
    draw(path: Moves, place: string): Moves {
      if (endOf(path) === place) return path;
      const onward = route(path, place);
      if (onward?.length === path.length + 1) return onward;
      const starts = path.map((_, length) => path.slice(0, length)).reverse();
      const back = starts.find((start) => endOf(start) === place);
      if (back) return back;
      const routes = [path, ...starts].map((start) => route(start, place)).filter((moves) => moves !== undefined);
      return routes.sort((a, b) => a.length - b.length)[0] ?? path;
    },
  };
}

export type Chains = ReturnType<typeof chainsOf>;
