import type { Game, Moment, Seat } from '@skiptable/engine';

/**
 * How many moments stay after an undo, or `null` if there is nothing to take back.
 * An undo takes back the last move of a person, with any bots' replies. It never passes
 * something hidden that was shown, and in a game that hides things it stays within the turn.
 */
export function undoPoint(game: Game, seats: readonly Seat[], history: readonly Moment<unknown, unknown>[]) {
  const now = history.at(-1);
  if (!now || game.outcome(now.state)) return null;
  for (let index = history.length - 1; index > 0; index--) {
    const { move, events } = history[index] ?? now;
    if (!move || events.some((event) => game.reveals(event))) return null;
    if (game.hides && move.seat !== game.turn(now.state)) return null;
    if (seats[move.seat]?.kind === 'human') return index;
  }
  return null;
}
