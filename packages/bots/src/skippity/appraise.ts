import { type SkippityPosition, skippity } from '@skiptable/engine/skippity';
import type { Budget } from '../core/budget.ts';
import { TOP_SKILL } from '../core/pick-profile.ts';
import { Board } from './board.ts';
import type { Outlook } from './chances.ts';
import type { Decision } from './decision.ts';
import { Evaluator } from './evaluator.ts';
import { Rollouts } from './rollouts.ts';
import { Search, WIN } from './search.ts';
import { profileAt } from './skill-profiles.ts';
import { Turns } from './turns.ts';

/** The most rollouts of one table, at three seats and more. */
const MOST_RUNS = 200;

const mean = (values: readonly number[]) => values.reduce((a, b) => a + b) / values.length;

/** The table after a turn, as the best evaluator in the seat that played it sees it. */
function decisionOn(before: SkippityPosition, after: SkippityPosition, budget: Budget): Decision {
  const profile = profileAt(TOP_SKILL, before, () => 0);
  const board = new Board(after);
  // The scale depends on how much is left to capture, so it is set from the position that the turns share.
  const evaluator = new Evaluator(board, profile.weights, undefined, new Board(before));
  return {
    board,
    seat: before.turn,
    profile,
    budget,
    random: () => 0,
    evaluator,
    turns: new Turns(board, evaluator, budget),
  };
}

/** What the mover's best turn takes. */
function due({ evaluator, turns }: Decision, mover: number) {
  evaluator.price(mover);
  return turns.bestGain(mover, false);
}

/** The seat's lead over its one rival: at first glance, and at each further depth that the budget allows. */
function* leads(decision: Decision, mover: number): Generator<void, number[], void> {
  const { seat, evaluator } = decision;
  const glance = evaluator.lead(seat, 1 - seat) + (mover === seat ? 0.5 : -0.5) * due(decision, mover);
  return [glance, ...(yield* new Search(decision, Infinity).appraise(mover))];
}

function duelOutlook({ seat, evaluator }: Decision, mover: number, values: readonly number[], depths: number): Outlook {
  const last = values[values.length - 1];
  const common = { set: 'two', toCome: evaluator.toCome, seat, mover } as const;
  const isResult = (value: number) => Math.abs(value) > WIN / 2;
  if (isResult(last)) {
    const side = Math.sign(last);
    const turns = values.findIndex((value) => value * side > WIN / 2);
    // A won or lost game counts as one set more, so that it can be set beside other gains.
    return { ...common, worth: last - side * (WIN - 1), end: { turns, margin: last - side * WIN } };
  }
  // A search leans to whoever has its last turn, so two depths are taken together.
  const open = values.slice(0, depths).filter((value) => !isResult(value));
  return { ...common, worth: mean(open.slice(-2)), end: null };
}

function* tableOutlook(decision: Decision, mover: number): Generator<void, Outlook, void> {
  const { board, seat, evaluator, budget } = decision;
  const rollouts = new Rollouts(decision);
  const all = Array.from({ length: board.players }, (_, one) => one);
  function look(next: number) {
    const winners = board.survey() === 0 ? all.filter((one) => evaluator.margin(one) >= 0) : [];
    return all.map((one) => ({
      worth: evaluator.worth(one) + (one === next ? due(decision, next) / 2 : 0),
      wins: winners.includes(one) ? 1 / winners.length : 0,
    }));
  }
  const runs = [rollouts.playOn(mover, 0, look)];
  while (runs.length < MOST_RUNS && !budget.isSpent()) {
    if (budget.shouldPause()) yield;
    runs.push(rollouts.playOn(mover, runs.length, look));
  }
  const seats = all.map((one) => ({
    now: evaluator.worth(one),
    later: mean(runs.map((run) => run[one].worth)),
    wins: mean(runs.map((run) => run[one].wins)),
  }));
  const rivals = seats.filter((_, one) => one !== seat).map(({ later }) => later);
  return { set: 'more', worth: seats[seat].later - mean(rivals), toCome: evaluator.toCome, mover, seats };
}

function settled(outlook: Outlook, after: SkippityPosition): Outlook {
  const winners = skippity.outcome(skippity.fromPosition(after))?.winners;
  if (!winners) return outlook;
  const shares = after.captured.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  return { set: 'over', worth: outlook.worth, shares };
}

/** Weighs tables that follow from one position, each on a budget of its own, at a depth that all of them reached. */
export function* appraise(
  before: SkippityPosition,
  afters: readonly SkippityPosition[],
  budget: () => Budget,
): Generator<void, Outlook[], void> {
  const keyOf = (position: SkippityPosition) => JSON.stringify(position);
  const found = new Map<string, (depths: number) => Outlook>();
  let depths = Infinity;
  for (const after of afters) {
    if (found.has(keyOf(after))) continue;
    const decision = decisionOn(before, after, budget());
    if (decision.board.players === 2) {
      const values = yield* leads(decision, after.turn);
      depths = Math.min(depths, values.length);
      found.set(keyOf(after), (reached) => duelOutlook(decision, after.turn, values, reached));
    } else {
      const outlook = yield* tableOutlook(decision, after.turn);
      found.set(keyOf(after), () => outlook);
    }
  }
  return afters.flatMap((after) => found.get(keyOf(after))?.(depths) ?? []).map((one, i) => settled(one, afters[i]));
}
