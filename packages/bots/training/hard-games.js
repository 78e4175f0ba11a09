import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { planTurn } from '../dist/index.js';
import { outlookOf as skipBoOutlook } from '../dist/skip-bo/bot.js';
import { signsOf as skipBoSigns } from '../dist/skip-bo/chances.js';
import { outlookOf as skippityOutlook } from '../dist/skippity/bot.js';
import { signsOf as skippitySigns } from '../dist/skippity/chances.js';

/** Runs a bot's generator to its answer. */
export function finish(search) {
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

/** A game between `hard` bots: the mover's view before each plan, and each seat's share of the win. */
export function hardGame(game, options, seed) {
  let { state } = game.setup(options, seed);
  const views = [];
  while (!game.outcome(state)) {
    views.push(game.view(state, game.turn(state)));
    for (const move of planTurn(game, views.at(-1), { level: 'hard', seed: `players of ${seed}` })) {
      state = game.play(state, move).state;
    }
  }
  const { winners, scores } = game.outcome(state);
  return { views, shares: scores.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0)) };
}

const boards = (players) => [{ players }, { players, size: 8 }];

/** Mostly the usual rules with that opening, and now and then a house rule. */
function cardTables(opening, seatings) {
  const rules = opening === 'one' ? 'classic' : 'open';
  const changes = [{}, {}, {}, { completed: 'restart' }, { discard: opening === 'one' ? 'optional' : 'required' }];
  return changes.flatMap((change) => seatings.map((seating) => ({ rules, ...change, ...seating })));
}

const SEATINGS = {
  two: [{ stock: 10 }, { stock: 20 }, { stock: 20 }, { stock: 30 }],
  more: [3, 4, 5, 6, 3, 4].map((players, i) => ({ players, stock: i < 2 ? 20 : 10 })),
  pairs: [4, 6, 4].map((players, i) => ({ players, partners: true, stock: i < 2 ? 10 : 15 })),
};

const SKIPPITY = { game: skippity, outlookOf: skippityOutlook, signsOf: skippitySigns };
const SKIP_BO = { game: skipBo, outlookOf: skipBoOutlook, signsOf: skipBoSigns };

/** For each set of the chances' weights: the tables that it is fitted at, in turn, and how many games. */
export const CHANCE_RECIPES = [
  { ...SKIPPITY, set: 'two', tables: [...boards(2), { players: 2 }], games: 1200 },
  { ...SKIPPITY, set: 'more', tables: [...boards(3), ...boards(4)], games: 600 },
  ...['one', 'any'].flatMap((opening) =>
    Object.entries(SEATINGS).map(([seating, tables]) => ({
      ...SKIP_BO,
      set: `${opening} ${seating}`,
      tables: cardTables(opening, tables),
      games: seating === 'two' ? 3000 : 1200,
    })),
  ),
];
