import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { fit } from './fit.js';
import { RECIPES, tablesFor } from './recipes.js';

// A whole fit is too long for a test. A change to the search, the terms or the learning that alters these short ones
// alters the whole ones too: then run `fit-weights.js --write`, and measure the ladder again.
it.each([
  ['any', 'two', 'c9ae8ca0d499'],
  ['any', 'more', 'f048b991c28f'],
  ['any', 'pairs', '32165988593e'],
  ['one', 'two', 'd08739a2d8fd'],
  ['one', 'more', '80cdf193501d'],
  ['one', 'pairs', 'bf8e50843030'],
])('a short fit of "%s %s" gives what it gave when the weights were written', (opening, seats, digest) => {
  const weights = fit([], tablesFor(opening, seats), { ...RECIPES[opening][seats][0], games: 20 }, 'test');
  expect(createHash('sha256').update(weights.join()).digest('hex').slice(0, 12)).toBe(digest);
});
