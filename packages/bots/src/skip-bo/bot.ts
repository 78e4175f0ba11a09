import type { Bot, ThinkOptions } from '@skiptable/engine';
import { type SkipBoMove, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { Budget } from '../core/budget.ts';
import { type PlanOptions, readOptions } from '../core/options.ts';
import { pickProfile, TOP_SKILL } from '../core/pick-profile.ts';
import { keyedRandom } from '../core/random.ts';
import { chancesOf, outlookAfter } from './chances.ts';
import { handText, moveTexts } from './line.ts';
import { explain, type SkipBoReason } from './reason.ts';
import { retrace } from './retrace.ts';
import { type Choice, Search } from './search.ts';
import { readSearchView, type SearchView } from './search-view.ts';
import { SKILL_PROFILES } from './skill-profiles.ts';
import { WeightLookup } from './weight-lookup.ts';
import { weightsFor } from './weights-for.ts';

/** The tables judged between two pauses. */
const SLICE = 4_000;
/** Kept back for cold code and the garbage collector. It costs little, as most searches are over far sooner. */
const RESERVE_MS = 8;

/** A plan in the engine's moves. */
export function movesOf(table: SearchView, { line, ending }: Choice): SkipBoMove[] {
  const texts = moveTexts(table, line);
  if (ending.type === 'discard') texts.push(`${handText(ending.card)}>d${ending.pile + 1}`);
  if (ending.type === 'end') texts.push('end');
  return texts.map((text) => skipBo.parseMove(text));
}

function prepare(view: SkipBoPosition, options: PlanOptions) {
  const { skill, seed, timeMs, effort } = readOptions(options);
  const table = readSearchView(view);
  const random = keyedRandom(`${seed}/${table.hand}/${table.supply}`);
  const profile = pickProfile(SKILL_PROFILES, skill, random);
  const searchMs = timeMs === undefined ? undefined : Math.max(timeMs * 0.6, timeMs - RESERVE_MS);
  const budget = new Budget(profile.work * effort, SLICE, { skill: profile.skill, timeMs: searchMs });
  const weights = weightsFor(table, profile);
  return { table, search: new Search(table, profile, new WeightLookup(weights), budget, random) };
}

interface Answer {
  moves: SkipBoMove[];
  reason: SkipBoReason;
}

const answer = (table: SearchView, choice: Choice): Answer => ({
  moves: movesOf(table, choice),
  reason: explain(table, choice),
});

function* think(view: SkipBoPosition, options: PlanOptions): Generator<void, Answer, void> {
  const { table, search } = prepare(view, options);
  return answer(table, yield* search.choose());
}

/** The loss is in stock cards, roughly. */
function* review(view: SkipBoPosition, played: readonly SkipBoMove[], options: PlanOptions) {
  const { table, search } = prepare(view, options);
  const theirs = retrace(table, played.map(skipBo.formatMove));
  const ours = yield* search.choose();
  // Whoever chose the plan, the chances go by the best judgement, to which they are fitted.
  const best = prepare(view, { skill: TOP_SKILL }).search;
  const chancesAfter = (choice: Choice) => chancesOf(outlookAfter(view, table, choice, best.worthOf(choice)));
  return {
    ...answer(table, ours),
    loss: Math.max(0, search.worthOf(ours) - search.worthOf(theirs)) / 1000,
    chances: { plan: chancesAfter(ours), played: chancesAfter(theirs) },
  };
}

/** What the chances go by: the best plan that the mover has. */
export function* outlookOf(view: SkipBoPosition, options?: Partial<ThinkOptions>) {
  const { table, search } = prepare(view, { ...options, skill: TOP_SKILL });
  const choice = yield* search.choose();
  return outlookAfter(view, table, choice, search.worthOf(choice));
}

function* chances(view: SkipBoPosition, options?: Partial<ThinkOptions>): Generator<void, number[], void> {
  return chancesOf(yield* outlookOf(view, options));
}

/** Plays Skip-Bo. Each plan runs to the end of the turn, or to the next card that is turned up or drawn. */
export const skipBoBot = { game: 'skip-bo', think, review, chances } satisfies Bot<SkipBoPosition, SkipBoMove>;
