import { RuleError } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { encoding } from './index.ts';

const SKIPPITY_TABLES = [2, 3, 4].flatMap((players) => [8, 10].map((size) => ({ players, size })));
const RULES = ['any', 'one'].flatMap((opening) =>
  ['reshuffle', 'aside', 'restart'].flatMap((completed) =>
    ['optional', 'required'].map((discard) => ({ opening, completed, discard })),
  ),
);
const SEATINGS = [2, 3, 4, 5, 6].map((players) => ({ players }));
const PAIRS = [4, 6].map((players) => ({ players, partners: true }));
const SKIP_BO_TABLES = [...SEATINGS, ...PAIRS].flatMap((seating) => RULES.map((rules) => ({ ...seating, rules })));

/** Every state of a game that takes the moves which `picks` point to, round and round, until it ends or has 300. */
function statesOf(game, options, seed, picks) {
  const states = [game.setup(options, seed).state];
  for (let state = states[0]; states.length < 300 && !game.outcome(state); states.push(state)) {
    const moves = game.legalMoves(state);
    state = game.play(state, moves[picks[states.length % picks.length] % moves.length]).state;
  }
  return states;
}

/** Runs a check on some games at every kind of table. It is also given one state of that game to look at closely. */
function forGames(game, tables, numRuns, check) {
  const picks = fc.array(fc.nat(1000), { minLength: 31, maxLength: 31 });
  for (const [seed, options] of tables.entries()) {
    const coded = encoding(game, options);
    const property = fc.property(fc.string(), picks, fc.noBias(fc.nat()), (deal, chosen, place) => {
      const states = statesOf(game, options, deal, chosen);
      check(coded, states, states[place % states.length]);
    });
    fc.assert(property, { seed, numRuns });
  }
}

const legalTexts = (game, state) => game.legalMoves(state).map(game.formatMove);

function isAccepted(game, state, text) {
  try {
    return Boolean(game.play(state, game.parseMove(text)));
  } catch (error) {
    if (error instanceof RuleError) return false;
    throw error;
  }
}

const rotated = (list, by) => [...list.slice(by), ...list.slice(0, by)];

describe.each([
  { game: skippity, tables: SKIPPITY_TABLES, runs: 3, seats: 'captured' },
  { game: skipBo, tables: SKIP_BO_TABLES, runs: 1, seats: 'players' },
])('$game.id, under every rule and seat count', ({ game, tables, runs, seats }) => {
  it('has a mask that is exactly the legal moves', () => {
    forGames(game, tables, runs, ({ actions, mask }, states, chosen) => {
      const allowed = (state) => {
        const flags = mask(legalTexts(game, state));
        return actions.filter((_, action) => flags[action]);
      };
      const wrong = states.filter((state) => `${allowed(state).sort()}` !== `${legalTexts(game, state).sort()}`);
      expect(wrong).toEqual([]);
      expect(allowed(chosen)).toEqual(actions.filter((text) => isAccepted(game, chosen, text)));
    });
  });

  it('has observations of one length, from 0 to 1', () => {
    forGames(game, tables, runs, ({ observe, size }, states) => {
      const observations = states.map((state) => observe(game.view(state, game.turn(state)), game.turn(state)));
      expect(observations.every((one) => one.length === size && one.every((x) => x >= 0 && x <= 1))).toBe(true);
    });
  });

  it('looks the same from whichever seat a player has', () => {
    forGames(game, tables, runs, ({ observe }, _, state) => {
      const players = game.players(state);
      for (let seat = 0; seat < players; seat++) {
        const view = game.view(state, seat);
        const moved = { ...view, [seats]: rotated(view[seats], seat), turn: (view.turn - seat + players) % players };
        expect(observe(moved, 0).join()).toBe(observe(view, seat).join());
      }
    });
  });

  it('refuses the view of another table, a seat that is not there, and a move that is no action', () => {
    const { observe, mask } = encoding(game);
    const viewFor = (players) => game.view(game.setup({ players }, '').state, 0);
    expect(() => observe(viewFor(3), 0)).toThrow(/view must be a view of .* with the encoding's options/);
    expect(() => observe(undefined, 0)).toThrow(RuleError);
    expect(() => observe(viewFor(2), 2)).toThrow('seat must be a whole number, 0 to 1, not 2');
    expect(() => observe(viewFor(2), null)).toThrow('not null');
    expect(() => mask(['ps>b1'])).toThrow('not "ps>b1"');
    expect(() => encoding(game, { players: 9 })).toThrow(/players/);
  });
});

it('gives the same observation for deals that differ only in hidden cards', () => {
  forGames(skipBo, SKIP_BO_TABLES, 1, ({ observe }, _, state) => {
    for (let seat = 0; seat < skipBo.players(state); seat++) {
      const view = skipBo.view(state, seat);
      // With nothing hidden, so that an observation which read a hidden card would show it.
      const deals = [state, skipBo.sample(view, 'another deal')].map(skipBo.toPosition);
      expect(JSON.stringify(deals[0])).not.toBe(JSON.stringify(deals[1]));
      for (const deal of deals) expect(observe(deal, seat).join()).toBe(observe(view, seat).join());
    }
  });
});

it("refuses another seat's view of Skip-Bo, and a game that has no encoding", () => {
  const view = skipBo.view(skipBo.setup({}, '').state, 1);
  expect(() => encoding(skipBo).observe(view, 0)).toThrow("must be that seat's own");
  expect(() => encoding({ ...skipBo, id: 'snap' })).toThrow('game must be one that has an encoding');
});
