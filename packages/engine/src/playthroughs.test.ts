import { expect, it } from 'vitest';
import playthroughs from '../test-data/playthroughs.json';
import { skipBo } from './skip-bo/index.ts';
import { skippity } from './skippity/index.ts';

const games = { skippity, 'skip-bo': skipBo };

// A failure here means that saved games would replay differently. Mend the engine, never the data.
it.each(playthroughs)('$game from the seed $seed is dealt and played as stored', (stored) => {
  const game = games[stored.game];
  let { state } = game.setup(stored.options, stored.seed);
  expect(game.toPosition(state)).toEqual(stored.dealt);
  for (const text of stored.moves.split(' ')) state = game.play(state, game.parseMove(text)).state;
  expect(game.toPosition(state)).toEqual(stored.last);
  expect(game.outcome(state)).toEqual(stored.outcome);
});

function countLines(game, state, depth) {
  const moves = game.legalMoves(state);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + countLines(game, game.play(state, move).state, depth - 1), 0);
}

it.each([
  ['skippity', {}, [8, 96, 984, 10976, 135264, 1814456]],
  ['skip-bo', { rules: 'open' }, [72, 2216, 81716]],
  ['skip-bo', { rules: 'classic' }, [20, 316, 6224, 112080]],
])('%s with %j has a fixed number of lines of play at each depth', (id, options, counts) => {
  const { state } = games[id].setup(options, 'count');
  expect(counts.map((_, i) => countLines(games[id], state, i + 1))).toEqual(counts);
});
