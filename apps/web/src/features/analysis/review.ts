import { at } from '../../ui/at.ts';
import type { Coach } from './coach.ts';
import { type Decision, decisionsOf, endsDecision } from './decisions.ts';
import { type Coaching, type Evaluation, evaluate, pointsOf } from './evaluate.ts';
import type { Timeline } from './timeline.ts';

export type Judged = Decision & Evaluation;

/** The chance at a moment, in percentage points. Where a card is turned up, a moment has two. */
export interface Point {
  readonly index: number;
  readonly chance: number;
  /** Whether the player's own choice led here from the point before. */
  readonly chosen?: boolean;
}

/** What has been found of one round so far, for one seat. */
export interface Review {
  /** From 0 to 1. */
  readonly progress: number;
  /** The side's share if all were alike. */
  readonly even?: number;
  readonly points: readonly Point[];
  /** The seat's own decisions. */
  readonly judged: readonly Judged[];
  /** Each costly turn, at its worst decision, in the order of play. */
  readonly faults: readonly Judged[];
  /** Once it is done: how many turns there were and how many were as good as the coach's. */
  readonly turns?: { readonly total: number; readonly found: number };
  /** Once it is done, where cards are hidden: what took the chance from an even share to the result. */
  readonly causes?: { readonly luck: number; readonly choices: number; readonly others: number };
}

export const UNREAD: Review = { progress: 0, points: [], judged: [], faults: [] };

export const costOf = ({ best, after }: Evaluation) => best - after;

/** The cost as it is shown: the difference of two whole percentages. */
export const shownCost = ({ best, after }: Evaluation) => Math.round(best) - Math.round(after);

/** The chance at any moment that has been read, on the line between its points. */
export function chanceAt(points: readonly Point[], index: number): number | undefined {
  const [before, after] = [points.findLast((one) => one.index <= index), points.find((one) => one.index > index)];
  if (!before || !after) return before?.index === index ? before.chance : after?.chance;
  return before.chance + ((after.chance - before.chance) * (index - before.index)) / (after.index - before.index);
}

function worstOfEachTurn(judged: readonly Judged[]): Judged[] {
  const worst = new Map<number, Judged>();
  for (const one of judged)
    if (costOf(one) > costOf(worst.get(one.turn) ?? one) || !worst.has(one.turn)) worst.set(one.turn, one);
  return [...worst.values()];
}

/** Reads a finished round, and yields all that it has found after each decision. */
export async function* reviewRound(coaching: Coaching, timeline: Timeline, coach: Coach): AsyncGenerator<Review> {
  const { game, side } = coaching;
  const end = at(timeline, timeline.length - 1);
  const seats = game.players(end.state);
  const even = (100 * side.length) / seats;
  // With more sides there is less chance to lose, and so a smaller loss is costly.
  const costly = coach.costly * Math.sqrt(even / 50);
  // Only luck needs the others' choices told apart from it. Moves that break off midway cannot be weighed.
  const decisions = decisionsOf(game, timeline).filter(
    ({ seat, index, played }) =>
      (game.hides || seat === side[0]) && endsDecision(game, at(timeline, index + played.length)),
  );

  let review: Review = { ...UNREAD, even };
  let others = 0;
  for (const [done, decision] of decisions.entries()) {
    const { seat, index, played, standIn } = decision;
    const weighed = await evaluate(coaching, at(timeline, index), played);
    const isOwn = seat === side[0] && !standIn;
    if (!isOwn) others -= costOf(weighed);
    if (seat !== side[0]) continue;
    const step = [
      { index, chance: weighed.best },
      { index: index + played.length, chance: weighed.after, chosen: isOwn },
    ];
    const judged = isOwn ? [...review.judged, { ...decision, ...weighed }] : review.judged;
    const faults = worstOfEachTurn(judged).filter((one) => costOf(one) >= costly);
    review = { ...review, progress: done / decisions.length, points: [...review.points, ...step], judged, faults };
    yield review;
  }

  const winners = end.outcome?.winners ?? [];
  const shares = Array.from({ length: seats }, (_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  const result = pointsOf(side, shares);
  const turns = worstOfEachTurn(review.judged);
  const causes = {
    choices: -Math.round(review.judged.reduce((sum, one) => sum + costOf(one), 0)) || 0,
    others: Math.round(others) || 0,
  };
  yield {
    ...review,
    progress: 1,
    points: [...review.points, { index: timeline.length - 1, chance: result }],
    turns: { total: turns.length, found: turns.filter((one) => costOf(one) <= coach.asGood).length },
    ...(game.hides && { causes: { ...causes, luck: Math.round(result - even) - causes.choices - causes.others } }),
  };
}
