import type { Game } from '@skiptable/engine';

/** Plays a deal to its end in the engine alone. Each move is the first that matches the earliest pattern it can. */
export function rehearse<State, Move, Options>(
  game: Game<State, Move, unknown, unknown, Options>,
  options: Options,
  seed: string,
  preferences: readonly RegExp[],
) {
  let { state } = game.setup(options, seed);
  const moves: string[] = [];
  let lastMover = 0;
  while (moves.length < 1000) {
    const outcome = game.outcome(state);
    if (outcome) return { moves, outcome, lastMover };
    const legal = game.legalMoves(state).map((move) => game.formatMove(move));
    const [move = ''] = [...preferences.flatMap((liked) => legal.filter((text) => liked.test(text))), ...legal];
    moves.push(move);
    lastMover = game.turn(state);
    state = game.play(state, game.parseMove(move)).state;
  }
  throw new Error(`The deal from the seed ${seed} does not end`);
}
