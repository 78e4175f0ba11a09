const LONGEST_GAME = 20_000;

/** Numbers from 0 to below 1, from a generator that is not the engine's. */
function dice(seed) {
  let word = seed;
  return () => {
    word = (Math.imul(word, 1664525) + 1013904223) >>> 0;
    return word / 2 ** 32;
  };
}

/**
 * Plays a whole game: the deal, then each move with the state `before` it. Uniformly random Skip-Bo ends blocked,
 * so a share of the choices, `leaning`, goes to building, from the stock if it can.
 */
export function playOut(game, { options, seed, luck, leaning }) {
  const roll = dice(luck);
  const deal = game.setup(options, seed);
  const steps = [];
  let { state } = deal;
  while (!game.outcome(state)) {
    if (steps.length === LONGEST_GAME) throw new Error('The game does not end');
    const legal = game.legalMoves(state);
    const matching = (pattern) => legal.filter((move) => pattern.test(game.formatMove(move)));
    const liked = roll() < leaning ? [/^s>/, />b/].map(matching).find((moves) => moves.length > 0) : undefined;
    const choices = liked ?? legal;
    const move = choices[Math.floor(roll() * choices.length)];
    const step = game.play(state, move);
    steps.push({ before: state, move, ...step });
    state = step.state;
  }
  return { deal, steps, states: [deal.state, ...steps.map((step) => step.state)], last: state };
}
