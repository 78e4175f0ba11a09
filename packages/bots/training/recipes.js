// Every stage that leads to a shipped set of Skip-Bo weights. A set for two starts from nothing, and the others from it.
//   rate       the size of a step at the start of the stage, which falls to a fifth of it
//   discount   what a gain is worth for each turn that it comes later
//   hindsight  how far a table is judged by what followed, and not by the next table's worth: the λ of TD(λ)
//   decay      keeps rarely used weights near 0, where they would otherwise be mostly noise
const FIRST = { games: 12_000, rate: 0.0008, discount: 0.95, hindsight: 0.2, decay: 0.0006 };
const MORE = { games: 15_000, rate: 0.0005, discount: 0.95, hindsight: 0.15, decay: 0.0003 };
const PAIRS = { games: 20_000, rate: 0.0005, discount: 0.88, hindsight: 0.15, decay: 0.0002 };

/** By the opening rule and the seats. */
export const RECIPES = {
  any: {
    two: [FIRST, { games: 30_000, rate: 0.0003, discount: 0.95, hindsight: 0.1, decay: 0.0002 }],
    more: [MORE],
    pairs: [PAIRS],
  },
  one: {
    two: [FIRST, { games: 60_000, rate: 0.0003, discount: 0.97, hindsight: 0.1, decay: 0.0001 }],
    more: [MORE],
    pairs: [PAIRS],
  },
};

const SEATS = {
  two: [{ players: 2, stock: 30 }],
  more: [3, 4].map((players) => ({ players, stock: 20 })),
  pairs: [{ players: 4, partners: true, stock: 20 }],
};

/** The options of the games that a set is fitted on, played in turn. */
export const tablesFor = (opening, seats) =>
  SEATS[seats].map((table) => ({ ...table, rules: opening === 'any' ? 'open' : 'classic' }));
