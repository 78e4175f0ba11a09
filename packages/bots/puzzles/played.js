import { planTurn } from '../dist/index.js';

/** The position at the start of each turn of one game between bots. */
export function turnsOf(game, { options, skills }, seed) {
  const positions = [];
  let { state } = game.setup({ ...options, players: skills.length }, seed);
  let mover = null;
  while (!game.outcome(state)) {
    const seat = game.turn(state);
    if (seat !== mover) positions.push(game.toPosition(state));
    mover = seat;
    const moves = planTurn(game, game.view(state, seat), { skill: skills[seat], seed: `bot ${positions.length}` });
    for (const move of moves) state = game.play(state, move).state;
  }
  return positions;
}

/** The search's answer, or `null` if the position is too large to prove quickly. */
export function unlessTooLarge(search) {
  try {
    return search();
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** Plays the move that `appeal` rates highest, again and again. Says whether that fails. */
export function obviousFails(game, goal, appeal) {
  let state = goal.start;
  while (!goal.read(state).verdict) {
    const steps = game
      .legalMoves(state)
      .filter((move) => !goal.givesUp(game.formatMove(move)))
      .map((move) => game.play(state, move))
      .map((step) => ({ state: step.state, appeal: appeal(step) }));
    if (steps.length === 0) return true;
    state = steps.reduce((a, b) => (b.appeal > a.appeal ? b : a)).state;
  }
  return goal.read(state).verdict === 'failed';
}

/** What each seat has, beginning with this one. */
export const fromSeat = (seat, all) => [...all.slice(seat), ...all.slice(0, seat)];
