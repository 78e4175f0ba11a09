import { type SkippityPosition, type SkippityState, skippity } from '@skiptable/engine/skippity';

/** A skipper can have millions of chains. Play gives it a few dozen. */
const MOST = 1500;

/** The chains of the skipper on a square once the hops `made` are played, shortest first. The engine finds each hop. */
export function chains(view: SkippityPosition, made: readonly string[], square: string): string[][] {
  const start = made.reduce(
    (state, hop) => skippity.play(state, skippity.parseMove(hop)).state,
    skippity.fromPosition(view),
  );
  const found: { state: SkippityState; square: string; hops: string[] }[] = [{ state: start, square, hops: [] }];
  for (const { state, square, hops } of found) {
    if (found.length > MOST) break;
    if (skippity.turn(state) !== view.turn) continue;
    for (const move of skippity.legalMoves(state)) {
      const hop = skippity.formatMove(move);
      const [from, to] = hop.split('-');
      if (from === square && to)
        found.push({ state: skippity.play(state, move).state, square: to, hops: [...hops, hop] });
    }
  }
  return found.slice(1).map(({ hops }) => hops);
}
