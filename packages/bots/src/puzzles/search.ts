import type { Game } from '@skiptable/engine';
import type { Goal, Verdict } from './puzzle.ts';

/** A puzzle after some moves. */
export interface Finding {
  /** `null` while there are moves to make, even if none of them solves it. */
  readonly verdict: Verdict;
  /**
   * The rest of the mover's turn, as far as the goal. For the solver it is the shortest way, and empty if there is none.
   * For the other seat it is the defence that leaves the least chance.
   */
  readonly plan: readonly string[];
  /** The chance that random legal moves solve it from here, against that defence. It is 0 only if nothing does. */
  readonly blind: number;
  /** The same for random moves that never give up the turn. */
  readonly keen: number;
}

interface Node extends Omit<Finding, 'plan'> {
  /** The moves that the solver still needs. */
  readonly steps: number;
  readonly best?: string;
}

const SOLVED: Node = { verdict: 'solved', blind: 1, keen: 1, steps: 0 };
const FAILED: Node = { verdict: 'failed', blind: 0, keen: 0, steps: Infinity };

/** Tries every line of play with the plain engine. Past `limit` positions it throws a `RangeError`. */
export function createSearch<State>(game: Game<State>, goal: Goal<State>, limit = Infinity) {
  const solver = game.turn(goal.start);
  const known = new Map<string, Node>();
  const after = (state: State, move: string) => game.play(state, game.parseMove(move)).state;

  function expand(state: State): Node {
    const legal = game.legalMoves(state);
    const ways = legal.flatMap((move) => {
      const text = game.formatMove(move);
      return goal.givesUp(text) ? [] : { ...weigh(game.play(state, move).state), best: text };
    });
    if (ways.length === 0) return FAILED;
    if (game.turn(state) !== solver) {
      return { ...ways.reduce((a, b) => (b.blind < a.blind ? b : a)), verdict: null };
    }
    const { best, steps } = ways.reduce((a, b) => (b.steps < a.steps ? b : a));
    const blind = ways.reduce((sum, way) => sum + way.blind, 0) / legal.length;
    const keen = ways.reduce((sum, way) => sum + way.keen, 0) / ways.length;
    return { verdict: null, blind, keen, steps: steps + 1, ...(blind > 0 && { best }) };
  }

  function weigh(state: State): Node {
    const { verdict, key } = goal.read(state);
    if (verdict) return verdict === 'solved' ? SOLVED : FAILED;
    const node = known.get(key) ?? expand(state);
    if (known.set(key, node).size > limit) throw new RangeError(`The puzzle has more than ${limit} positions`);
    return node;
  }

  /** Positions that share a key may number their piles differently, so each move is chosen afresh. */
  function planFrom(state: State, mover: number): string[] {
    const goesOn = game.turn(state) === mover && weigh(state).verdict === null;
    const best = goesOn ? expand(state).best : undefined;
    return best ? [best, ...planFrom(after(state, best), mover)] : [];
  }

  return (moves: readonly string[] = []): Finding => {
    let state = goal.start;
    for (const move of moves) {
      if (weigh(state).verdict) break;
      state = after(state, move);
    }
    const { verdict, blind, keen } = weigh(state);
    return { verdict, blind, keen, plan: planFrom(state, game.turn(state)) };
  };
}
