import { expect, it } from 'vitest';
import { withStock } from '../../games/skip-bo/resolved-options.ts';
import { withPlayer } from './seating.ts';

const [PERSON, BOT] = [{ kind: 'human' }, { kind: 'easy', skill: 2 }];

it.each([
  ['a person who makes way for a bot', PERSON, BOT, undefined],
  ['a bot that makes way for a person', BOT, PERSON, undefined],
  ['a bot that gets stronger', BOT, { ...BOT, skill: 3 }, 'Ada'],
])('the name of %s', (_, before, after, name) => {
  const setup = { seats: [PERSON, { ...before, name: 'Ada' }], options: {} };
  expect(withPlayer(setup, 1, after).seats[1]).toEqual({ ...after, name });
});

it.each([
  [[10, 25], 30, [15, 30]],
  [[10, 25], 20, [5, 20]],
  [[10, 25], 10, [5, 10]],
  [undefined, 15, undefined],
])('stocks of %j at a size of %i keep their handicap', (stocks, size, after) => {
  const { options } = withStock({ seats: [PERSON, BOT], options: { stocks } }, size);
  expect(options).toEqual({ stock: size, stocks: after });
});
