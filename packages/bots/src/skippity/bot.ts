import type { Bot, ThinkOptions } from '@skiptable/engine';
import { type SkippityMove, type SkippityPosition, skippity } from '@skiptable/engine/skippity';
import { Budget } from '../core/budget.ts';
import { gameOver, type PlanOptions, readOptions } from '../core/options.ts';
import { TOP_SKILL } from '../core/pick-profile.ts';
import { keyedRandom } from '../core/random.ts';
import { appraise } from './appraise.ts';
import { Board, squareName, squareNamed } from './board.ts';
import { chancesOf } from './chances.ts';
import { choose } from './choose.ts';
import { immediateWin } from './immediate-win.ts';
import { explain, type SkippityReason } from './reason.ts';
import { profileAt } from './skill-profiles.ts';

/** The work done between two pauses. */
const SLICE = 20_000;
/** The work of weighing one table for its chances. */
const CHANCES_WORK = 60_000;
/** The key of the random number that says whether its attention lapses. */
const LAPSE = -2;

function* think(
  view: SkippityPosition,
  options: PlanOptions,
): Generator<void, { moves: SkippityMove[]; reason: SkippityReason }, void> {
  const settings = readOptions(options);
  const start = skippity.fromPosition(view);
  if (skippity.outcome(start)) throw gameOver();

  const position = skippity.toPosition(start);
  const { turn: seat, chain } = position;
  const board = new Board(position);
  const random = keyedRandom(`${settings.seed}/${board.hash}`);
  const usual = profileAt(settings.skill, position, random);
  const lapses = random(LAPSE) < usual.lapses;
  const profile = lapses ? { ...usual, reach: 1 } : usual;
  const budget = new Budget(profile.work * settings.effort, SLICE, { ...settings, skill: profile.skill });
  const hoppers = chain === null ? board.hoppers().sort((a, b) => random(a) - random(b)) : [squareNamed(chain)];
  // With few hops left, anyone who looks sees them all.
  const noticed = hoppers.slice(0, lapses ? 1 : Math.max(3, Math.ceil(hoppers.length * profile.notices)));
  // Owl's search finds the best win by itself.
  const win = profile.skill === TOP_SKILL ? undefined : immediateWin(board, seat, hoppers, budget);
  const choice = win ?? (yield* choose({ board, seat, profile, budget, random }, noticed, chain !== null));

  const moves = choice.hops.map(({ from, step }) =>
    skippity.parseMove(`${squareName(from)}-${squareName(from + 2 * step)}`),
  );
  const reached = moves.reduce((state, move) => skippity.play(state, move).state, start);
  const stopsShort = skippity.turn(reached) === seat;
  if (stopsShort) moves.push(skippity.parseMove('end'));
  return { moves, reason: explain(board, seat, choice, stopsShort, chain) };
}

function after(view: SkippityPosition, moves: readonly SkippityMove[]) {
  const start = skippity.fromPosition(view);
  return skippity.toPosition(moves.reduce((state, move) => skippity.play(state, move).state, start));
}

/** The loss is in sets, roughly. Half of the time goes on the bot's own plan, and the rest on weighing the two. */
function* review(view: SkippityPosition, played: readonly SkippityMove[], options: PlanOptions) {
  const { skill, timeMs, effort } = readOptions(options);
  const reached = after(view, played);
  const plan = yield* think(view, { ...options, timeMs: timeMs && timeMs / 2 });
  const work = Math.max(CHANCES_WORK, (profileAt(skill, view, () => 0.5).work * effort) / 6);
  const budget = () => new Budget(work, SLICE, { skill, timeMs: timeMs && timeMs / 4 });
  const [ours, theirs] = yield* appraise(view, [after(view, plan.moves), reached], budget);
  const chances = { plan: chancesOf(ours), played: chancesOf(theirs) };
  return { ...plan, loss: Math.max(0, ours.worth - theirs.worth), chances };
}

/** What the chances go by. A chain under way is first played out. */
export function* outlookOf(view: SkippityPosition, options?: Partial<ThinkOptions>) {
  const { seed, timeMs, effort } = readOptions({ level: 'hard', ...options });
  const half = timeMs && timeMs / 2;
  const position = after(view, []);
  if (skippity.outcome(skippity.fromPosition(position))) throw gameOver();
  const rest = position.chain === null ? [] : (yield* think(view, { level: 'hard', seed, effort, timeMs: half })).moves;
  const budget = () => new Budget(CHANCES_WORK * effort, SLICE, { skill: 1, timeMs: half });
  return (yield* appraise(position, [after(position, rest)], budget))[0];
}

function* chances(view: SkippityPosition, options?: Partial<ThinkOptions>): Generator<void, number[], void> {
  return chancesOf(yield* outlookOf(view, options));
}

/** Plays Skippity. Each plan is the whole of a turn, or all that is left of it. */
export const skippityBot = { game: 'skippity', think, review, chances } satisfies Bot<SkippityPosition, SkippityMove>;
