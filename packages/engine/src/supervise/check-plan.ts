import type { Game } from '../core/game.ts';
import { type Complaint, messageOf } from './bot-error.ts';

/**
 * A state on which to try a plan. Until a card is turned up, any sample behaves as the real table does.
 * `null` for a game that cannot make one, whose referee must then judge the moves.
 */
function standIn(game: Game, view: unknown): { state: unknown } | null {
  if (game.sample) return { state: game.sample(view, '') };
  try {
    return game.hides ? null : { state: game.fromPosition(view) };
  } catch {
    return null;
  }
}

function tryOut(game: Game, start: unknown, texts: readonly string[]): Complaint | null {
  let state = start;
  let end = '';
  for (const [i, text] of texts.entries()) {
    const before = texts.slice(0, i).join(' ');
    if (end) return { code: 'plan-too-long', problem: `planned ${text} after ${before}, which ${end}` };
    try {
      const step = game.play(state, game.parseMove(text));
      state = step.state;
      if (game.outcome(state)) end = 'ends the game';
      else if (game.turn(state) !== game.turn(start)) end = 'ends its turn';
      else if (step.events.some((event) => game.reveals(event))) end = 'turns up something hidden: a plan stops there';
    } catch (cause) {
      const problem = `planned the illegal move ${text}${before && ` after ${before}`}: ${messageOf(cause)}`;
      return { code: 'illegal-move', problem, cause };
    }
  }
  return null;
}

/** The texts of a plan's moves, or what is wrong with it. */
export function checkPlan(game: Game, view: unknown, plan: unknown): string[] | Complaint {
  const moves = typeof plan === 'object' && plan !== null && 'moves' in plan ? plan.moves : null;
  if (!Array.isArray(moves)) return { code: 'bad-plan', problem: 'gave no plan: think must return { moves: [move] }' };
  if (moves.length === 0) return { code: 'bad-plan', problem: 'gave a plan with no moves' };
  const texts: string[] = [];
  for (const move of moves) {
    try {
      texts.push(game.formatMove(game.parseMove(game.formatMove(move))));
    } catch (cause) {
      const problem = `gave a plan whose moves[${texts.length}] is not a move of ${game.id}: ${messageOf(cause)}`;
      return { code: 'bad-plan', problem, cause };
    }
  }
  const table = standIn(game, view);
  return (table && tryOut(game, table.state, texts)) ?? texts;
}
