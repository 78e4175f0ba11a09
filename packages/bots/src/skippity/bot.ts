import type { Bot } from '@skiptable/engine';
import { type SkippityMove, type SkippityPosition, skippity } from '@skiptable/engine/skippity';
import { Budget } from '../core/budget.ts';
import { chanceFrom } from '../core/chance.ts';
import { gameOver, type PlanOptions, readOptions } from '../core/options.ts';
import { TOP_SKILL } from '../core/rung.ts';
import { appraise } from './appraise.ts';
import { Board, squareName, squareNamed } from './board.ts';
import { choose } from './choose.ts';
import { mannerAt } from './manners.ts';
import { plainWin } from './plain-win.ts';
import { explain, type SkippityReason } from './reason.ts';

/** The work done between two pauses. */
const SLICE = 20_000;
/** The key to a turn's luck that says whether its attention lapses. */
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
  const chance = chanceFrom(`${settings.seed}/${board.hash}`);
  const usual = mannerAt(settings.skill, position, chance);
  const lapses = chance(LAPSE) < usual.lapses;
  const manner = lapses ? { ...usual, reach: 1 } : usual;
  const budget = new Budget(manner.work, SLICE, { ...settings, skill: manner.skill });
  const hoppers = chain === null ? board.hoppers().sort((a, b) => chance(a) - chance(b)) : [squareNamed(chain)];
  // With few hops left, anyone who looks sees them all.
  const noticed = hoppers.slice(0, lapses ? 1 : Math.max(3, Math.ceil(hoppers.length * manner.notices)));
  // Owl's search finds the best win by itself, and a level asked for by name keeps its every move.
  const win = manner.skill === TOP_SKILL || settings.byLevel ? undefined : plainWin(board, seat, hoppers, budget);
  const choice = win ?? (yield* choose({ board, seat, manner, budget, chance }, noticed, chain !== null));

  const moves = choice.hops.map(({ from, step }) =>
    skippity.parseMove(`${squareName(from)}-${squareName(from + 2 * step)}`),
  );
  const reached = moves.reduce((state, move) => skippity.play(state, move).state, start);
  const stopsShort = skippity.turn(reached) === seat;
  if (stopsShort) moves.push(skippity.parseMove('end'));
  return { moves, reason: explain(board, seat, choice, stopsShort, chain) };
}

/** The loss is in sets, roughly. Half of the time goes on the bot's own plan, and the rest on weighing the two. */
function* review(view: SkippityPosition, played: readonly SkippityMove[], options: PlanOptions) {
  const settings = readOptions(options);
  const share = (part: number) => ({ ...settings, timeMs: settings.timeMs && settings.timeMs * part });
  const start = skippity.fromPosition(view);
  const after = (moves: readonly SkippityMove[]) =>
    skippity.toPosition(moves.reduce((state, move) => skippity.play(state, move).state, start));
  const reached = after(played);
  const plan = yield* think(view, share(0.5));
  const manner = mannerAt(settings.skill, view, () => 0.5);
  const budget = () => new Budget(manner.work / 4, SLICE, { ...share(0.25), skill: manner.skill });
  const ours = yield* appraise(view, after(plan.moves), manner, budget());
  const theirs = yield* appraise(view, reached, manner, budget());
  const depth = Math.min(ours.length, theirs.length) - 1;
  return { ...plan, loss: Math.max(0, ours[depth] - theirs[depth]) };
}

/** Plays Skippity. Each plan is the whole of a turn, or all that is left of it. */
export const skippityBot = { game: 'skippity', think, review } satisfies Bot<SkippityPosition, SkippityMove>;
