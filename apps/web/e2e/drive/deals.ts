/** Two people at Skippity. The first hop can be `e8-e6`, a red skipper over a green one, and it ends the turn. */
export const BOARD = { game: 'skippity', seats: 'human,human', seed: '1' };

/** On `BOARD`, these leave the second player in a chain on e7, which may go on to e5. */
export const INTO_CHAIN = ['e8-e6', 'c7-e7'];

/** Two people at Skip-Bo. The first has a 10 on the stock, with a 5 under it. */
export const CARDS = { game: 'skip-bo', seats: 'human,human', seed: '48364' };

/** The first two hands of `CARDS`. */
export const FIRST_HAND = ['3', '7', '8', 'W', 'W'];
export const SECOND_HAND = ['1', '5', '8', '10', '11'];
