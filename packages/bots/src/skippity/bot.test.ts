import type { Level } from '@skiptable/engine';
import { type SkippityPosition, skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { skippityBot } from './index.ts';

/** A table from its lowest ranks, which are listed top first. */
const table = (rows: string[], captured = ['', ''], chain: string | null = null) => ({
  board: [...Array(10 - rows.length).fill(''), ...rows].map((row) => row.padEnd(10, '.')),
  captured,
  turn: 0,
  chain,
});

function think(view: SkippityPosition, level: Level) {
  const search = skippityBot.think(view, { level });
  for (let pauses = 0; ; pauses++) {
    const step = search.next();
    if (step.done) return { moves: step.value.moves.map(skippity.formatMove), reason: step.value.reason, pauses };
  }
}

it.each(['easy', 'medium', 'hard', 'expert'] as const)('%s follows a plain chain to its end', (level) => {
  expect(think(table(['RO.Y.G'], ['', 'ROYGB']), level)).toMatchObject({
    moves: ['a1-c1', 'c1-e1', 'e1-g1'],
    reason: { code: 'long-chain', params: { captures: 3 } },
  });
});

it.each(['medium', 'hard', 'expert'] as const)('%s completes a set sooner than take two spare skippers', (level) => {
  const view = table(['RB', '', '', 'RO.O'], ['RROOYYGG', 'RROOYYGGBB']);
  expect(think(view, level)).toMatchObject({
    moves: ['a4-c4'],
    reason: { code: 'completes-set', params: { sets: 1 } },
  });
});

it.each(['hard', 'expert'] as const)('%s stops a chain that would hand over the winning skipper', (level) => {
  // Going on to b3 would put the blue skipper beside the red one, which would capture it.
  const view = table(['R', '.O', '.B'], ['ROYGB', 'RROOYYGG'], 'b1');
  expect(think(view, level)).toMatchObject({ moves: ['end'] });
});

it('says when it has searched to a certain win', () => {
  expect(think(table(['RB'], ['ROYG', 'RROO']), 'expert').reason.code).toBe('forces-win');
});

it('takes a long turn, with pauses, on a board with millions of chains', () => {
  const rows = Array.from({ length: 10 }, (_, row) =>
    Array.from({ length: 10 }, (_, file) =>
      (row + file) % 2 === 1 || (row === 4 && file === 4) ? 'ROYGB'[(row + 2 * file) % 5] : '.',
    ).join(''),
  );
  const { moves, pauses } = think(table(rows), 'expert');
  expect(moves.length).toBeGreaterThan(15);
  expect(pauses).toBeGreaterThan(0);
});

it('refuses a game that is over', () => {
  expect(() => think(table(['R.B']), 'easy')).toThrow(expect.objectContaining({ code: 'game-over' }));
});
