import { readFileSync } from 'node:fs';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { collect } from '../../puzzles/collect.js';
import { skipBo as cards } from '../../puzzles/skip-bo.js';
import { puzzleSolver } from './solver.ts';

/** A small board with these rows at its foot. */
const board = (rows, captured = ['', '']) => ({
  board: [...Array(8 - rows.length).fill(''), ...rows].map((row) => row.padEnd(8, '.')),
  captured,
  turn: 0,
  chain: null,
});

const table = (own, value) => ({
  rules: { opening: 'one', completed: 'aside', discard: 'required' },
  draw: [9, 9],
  aside: [],
  builds: [{ cards: [value], value }, ...Array(3).fill({ cards: [], value: 0 })],
  players: [own, { stock: [12], hand: [] }].map((player) => ({ discards: [[], [], [], []], ...player })),
  turn: 0,
  played: 0,
  passes: 0,
});

describe('the solver', () => {
  it('finds a chain, and the exact chance of finding it blind', () => {
    const solve = puzzleSolver(skippity, { goal: 'capture', count: 2, position: board(['RG.B']) });
    // The one hop, and then the second or the end of the turn.
    expect(solve()).toEqual({ verdict: null, plan: ['a1-c1', 'c1-e1'], blind: 0.5, keen: 1 });
    expect([solve(['a1-c1', 'end']).verdict, solve(['a1-c1', 'c1-e1']).verdict]).toEqual(['failed', 'solved']);
  });

  it('takes a set as made while the chain could go on', () => {
    const solve = puzzleSolver(skippity, { goal: 'set', count: 1, position: board(['RG.B'], ['ROYB', '']) });
    expect(solve(['a1-c1']).verdict).toBe('solved');
  });

  it('does not take a shared win for a win, and defends by the reply that shares it', () => {
    const solve = puzzleSolver(skippity, { goal: 'win', position: board(['RG.B']) });
    expect(solve().plan).toEqual(['a1-c1', 'c1-e1']);
    const { verdict, blind, plan } = solve(['a1-c1', 'end']);
    expect([verdict, blind, solve(['a1-c1', 'end', ...plan]).verdict]).toEqual([null, 0, 'failed']);
  });

  it('fails a run that empties the hand, and finds the one that does not', () => {
    const position = table({ stock: [7], hand: [6], discards: [[6], [], [], []] }, 5);
    const solve = puzzleSolver(skipBo, { goal: 'win', position });
    expect(solve(['h6>b1']).verdict).toBe('failed');
    // One of two builds and four discards, and then the one build or four discards.
    expect(solve()).toMatchObject({ plan: ['d1>b1', 's>b1'], blind: expect.closeTo(1 / 30, 10), keen: 0.5 });
  });

  it.each([
    [skippity, { goal: 'mate', position: board(['RG']) }, 'goal must be'],
    [skippity, { goal: 'set', position: board(['RG']) }, 'count must be'],
    [skippity, { goal: 'win', position: skippity.toPosition(skippity.setup({}, '').state) }, 'at most 14'],
    [skipBo, undefined, 'goal must be'],
    [{ id: 'chess' }, {}, 'game must be'],
  ])('names what is wrong with bad input %#', (game, puzzle, message) => {
    expect(() => puzzleSolver(game, puzzle)).toThrow(message);
  });
});

describe('the script', () => {
  it('finds the first released puzzle of Skip-Bo again from its seed', () => {
    const file = new URL('../../../../apps/web/puzzles/skip-bo.json', import.meta.url);
    const { position, solution } = JSON.parse(readFileSync(file, 'utf8')).puzzles[0];
    expect(cards.candidates(26, 'puzzles/0/26')).toContainEqual(expect.objectContaining({ position, solution }));
  });

  it('adds to the released puzzles, and changes none of them', () => {
    const source = (each) => ({
      prefix: 'c',
      goals: { win: { each, chance: [5, 4, 3, 2, 1] } },
      candidates: (number, seed) => [{ goal: 'win', position: seed, solution: [], keen: 1 + (number % 5) }],
    });
    const first = collect(source(1), []);
    expect(collect(source(1), first)).toEqual(first);
    const more = collect(source(2), first);
    expect(more.slice(0, 5)).toEqual(first);
    expect(
      more
        .slice(4)
        .map(({ id, grade }) => `${id} ${grade}`)
        .join(),
    ).toBe('c-005 5,c-006 1,c-007 2,c-008 3,c-009 4,c-010 5');
  });
});
