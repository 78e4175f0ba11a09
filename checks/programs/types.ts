import { planTurn } from '@skiptable/bots';
import { skipBoBot } from '@skiptable/bots/skip-bo';
import { type Bot, beginMatch, type Level, nextRound, takeMove, updateFor } from '@skiptable/engine';
import { type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { type SkippityPosition, skippity } from '@skiptable/engine/skippity';
import { createTable, playMatch, type Table } from '@skiptable/machines';

const board = skippity.setup({}, 'types').state;
const cards = skipBo.setup({ stock: 10 }, 'types').state;
const easy = { level: 'easy' } as const;

skippity.play(board, skippity.parseMove('end'));
// @ts-expect-error: a Skip-Bo move
skippity.play(board, skipBo.parseMove('end'));
// @ts-expect-error: a Skip-Bo state
skippity.legalMoves(cards);
// @ts-expect-error: a Skip-Bo option
skippity.setup({ stock: 10 }, 'types');

const seats = [{ kind: 'human' }, { kind: 'easy' }] as const;
const match = beginMatch(skipBo, { seats, seed: 'types', options: { stock: 10 } });
skipBo.legalMoves(takeMove(skipBo, match, { seat: 0, text: 'end' }).state);
updateFor(skipBo, nextRound(skipBo, match, 'next'), 0).view satisfies SkipBoPosition;
// @ts-expect-error: a Skip-Bo option
beginMatch(skippity, { seats, seed: 'types', options: { stock: 10 } });
// @ts-expect-error: a Skip-Bo match
takeMove(skippity, match, { seat: 0, text: 'end' });
// @ts-expect-error: a Skip-Bo match
nextRound(skippity, match, 'next');
// @ts-expect-error: a Skip-Bo match
updateFor(skippity, match, 0);
// @ts-expect-error: a Skippity state
updateFor(skipBo, { ...match, state: board }, 0);
// @ts-expect-error: a Skip-Bo state
skippity.legalMoves(match.state);

for (const move of planTurn(skipBo, skipBo.view(cards, 0), easy)) {
  skipBo.play(cards, move);
  // @ts-expect-error: a Skip-Bo move
  skippity.play(board, move);
}
// @ts-expect-error: a Skip-Bo view
planTurn(skippity, skipBo.view(cards, 0), easy);
// @ts-expect-error: a Skippity view
skipBoBot.think(skippity.view(board, 0), easy);

planTurn(skipBo, skipBo.view(cards, 0), { skill: 2.5 });
skipBoBot.think(skipBo.view(cards, 0), { skill: 2.5 });
// @ts-expect-error: neither a level nor a skill
planTurn(skipBo, skipBo.view(cards, 0), { seed: 'types' });
// Somebody else's bot can count on a level.
export const levelAsked = (...[, { level }]: Parameters<Bot['think']>): Level => level;

const table = createTable({
  games: [skippity],
  think: async ({ view }) => planTurn(skippity, view, easy).map(skippity.formatMove),
  animate({ view, events }) {
    view satisfies SkippityPosition;
    // @ts-expect-error: a Skip-Bo event
    events.some(({ type }) => type === 'discard');
  },
});
table satisfies Table;
table.snapshot().update?.view satisfies SkippityPosition | undefined;

skipBo.legalMoves(skipBo.sample(skipBo.view(cards, 0), 'types'));
// @ts-expect-error: a Skip-Bo view
skippity.sample(skipBo.view(cards, 0), 'types');
playMatch({ games: [skipBo] }, { game: 'skip-bo', seats: [skipBoBot, { bot: skipBoBot, skill: 2 }, { kind: 'easy' }] });

playMatch({ games: [skippity, skipBo] }, { game: 'skip-bo', seats: [] }, ({ view }) => {
  view satisfies SkippityPosition | SkipBoPosition;
  // @ts-expect-error: it may be either game's view
  view satisfies SkipBoPosition;
  return 'end';
});
