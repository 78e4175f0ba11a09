import { type Entrant, type Game, RuleError } from '@skiptable/engine';
import { legalTexts, stateWith } from '../moves.ts';
import { ONLY_MOVES, type Program, ProgramError, quoted } from './program.ts';

function refusalOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof RuleError) return error.message;
    throw error;
  }
}

function faultOf(game: Game, state: unknown, answer: string): ProgramError | undefined {
  if (refusalOf(() => game.parseMove(answer))) {
    const problem = `printed ${answer ? quoted(answer) : 'an empty line'}, which is not a move`;
    return new ProgramError(problem, ['An answer is one of the texts in "legal", with no quotes.', ONLY_MOVES]);
  }
  const reason = refusalOf(() => game.play(state, game.parseMove(answer)));
  return reason ? new ProgramError(`answered with the illegal move ${quoted(answer)}: ${reason}`, []) : undefined;
}

/** A bot that has a program choose each move. */
export const programBot = (game: Game, program: Program): Entrant['bot'] => ({
  game: game.id,
  *think(view) {
    const state = stateWith(game, view);
    const legal = legalTexts(game, state);
    const line = JSON.stringify({ game: game.id, seat: game.turn(state), view, legal });
    let answer = '';
    yield program.ask(line, (text) => faultOf(game, state, text)).then((text) => (answer = text));
    return { moves: [game.parseMove(answer)] };
  },
});
