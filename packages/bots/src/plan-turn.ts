import type { Game } from '@skiptable/engine';
import { type PlanOptions, refusal } from './core/options.ts';
import { BOTS } from './games.ts';

/**
 * The mover's next moves, chosen from their view alone. They never go past the end of the turn or past a move that
 * turns up a hidden card: play them, then ask again. Throws a `RuleError` for bad input.
 */
export function planTurn<Move, Position>(
  game: Game<unknown, Move, Position>,
  view: NoInfer<Position>,
  options: PlanOptions,
): Move[];
export function planTurn(game: Game, view: unknown, options: PlanOptions): unknown[] {
  const bot = BOTS.find((candidate) => candidate.game === game?.id);
  if (!bot) {
    const known = BOTS.map((candidate) => candidate.game).join(', ');
    throw refusal('bad-option', 'game', `must be a game that has a bot (${known}), not one with the id ${game?.id}`);
  }
  const search = bot.think(view, options);
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value.moves;
}
