import { byValue, type Decision, type Option } from './decision.ts';
import { Evaluator } from './evaluator.ts';
import { Rollouts } from './rollouts.ts';
import { Search } from './search.ts';
import { type Hop, Turns } from './turns.ts';

/** The chosen turn, and whether it is proved to win. */
export interface Choice {
  readonly hops: Hop[];
  readonly wins: boolean;
}

/** With more than two seats, a forced win is looked for once about this few captures are left. */
const ENDGAME = 10;
/** The turns that may be tried in looking for it. */
const PROOF_TURNS = 3000;
/** Even with no time left there must be a turn to play, and this many are quickly listed. */
const HURRIED_REACH = 32;

/** Chooses among the turns of these skippers. */
export function* choose(
  given: Omit<Decision, 'evaluator' | 'turns'>,
  hoppers: readonly number[],
  mayStop: boolean,
): Generator<void, Choice, void> {
  const { board, profile, budget } = given;
  const evaluator = new Evaluator(board, profile.weights);
  const turns = new Turns(board, evaluator, budget);
  const decision = { ...given, evaluator, turns };
  const options = yield* glance(decision, hoppers, mayStop);
  if (profile.depth === 0 || budget.isSpent()) return { hops: turns.hopsOf(options[0].turn), wins: false };

  if (board.players === 2) {
    const { turn, wins } = yield* new Search(decision, Infinity).deepen(options);
    return { hops: turns.hopsOf(turn), wins };
  }
  // Rivals do not gang up, and a search that fears they might plays timidly. So it is trusted only when it finds a win.
  if (profile.depth === Infinity && evaluator.toCome <= ENDGAME) {
    const { turn, wins } = yield* new Search(decision, PROOF_TURNS).deepen(options);
    if (wins) return { hops: turns.hopsOf(turn), wins };
  }
  return { hops: turns.hopsOf(yield* new Rollouts(decision).race(options)), wins: false };
}

/** The ways to play, best first, by what each takes and what it leaves to the next seat. */
function* glance(decision: Decision, hoppers: readonly number[], mayStop: boolean): Generator<void, Option[], void> {
  const { board, seat, profile, budget, random, evaluator, turns } = decision;
  const next = (seat + 1) % board.players;
  evaluator.price(seat);
  for (const from of hoppers) {
    const hurried = budget.isSpent();
    if (hurried && turns.top > 0) break;
    turns.listFrom(seat, from, hurried ? Math.min(profile.reach, HURRIED_REACH) : profile.reach);
  }

  // Chains that leave the same table count once.
  const options = new Map<number, Option>();
  for (let left = turns.top + Number(mayStop); left > 0; left--) {
    if (budget.shouldPause()) yield;
    if (options.size > 0 && budget.isSpent()) break;
    // The richest go first, in case time runs out. After the last comes `STOP`.
    const turn = turns.takeBest(0);
    turns.play(seat, turn);
    if (!options.has(board.hash)) {
      evaluator.price(next);
      const blur = profile.blur * random(board.hash);
      const worth = board.players === 2 ? evaluator.lead(seat, next) : evaluator.worth(seat);
      options.set(board.hash, { turn, blur, value: worth - profile.caution * turns.bestGain(next, false) + blur });
    }
    turns.undo(seat, turn);
    budget.spend(10 + (turns.top >> 4));
  }
  return [...options.values()].sort(byValue);
}
