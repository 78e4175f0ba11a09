import type { Game } from '@skiptable/engine';

/** Checks the mover's view, and gives a state that has it. The legal moves are the same however the hidden cards lie. */
export const stateWith = (game: Game, view: unknown) => (game.sample ? game.sample(view, '') : game.fromPosition(view));

export const legalTexts = (game: Game, state: unknown) => game.legalMoves(state).map((move) => game.formatMove(move));
