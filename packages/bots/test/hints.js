/** The reasons that state no fact of the position, only the bot's judgement. */
const GENERAL = ['best-trade', 'stops-short', 'clears-cards', 'spare-card', 'ends-turn'];

/** A bot's plan for the mover, with the state that it was made in and the one that it leads to. */
export function hintAt(game, bot, before, options) {
  const search = bot.think(game.view(before, game.turn(before)), options);
  let step = search.next();
  while (!step.done) step = search.next();
  const { moves, reason } = step.value;
  const after = moves.reduce((state, move) => game.play(state, move).state, before);
  return { before, after, moves: moves.map(game.formatMove), ...reason };
}

/** Every plan of one game that a bot plays against itself. */
export function* hintsOf(game, bot, table, seed, options) {
  let { state } = game.setup(table, seed);
  while (!game.outcome(state)) {
    const hint = hintAt(game, bot, state, options);
    yield hint;
    state = hint.after;
  }
}

export const generalShare = (hints) => hints.filter(({ code }) => GENERAL.includes(code)).length / hints.length;
