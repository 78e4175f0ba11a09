import { type SkippityState, skippity, tally } from '@skiptable/engine/skippity';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Budget } from '../core/budget.ts';
import { Board, squareName } from './board.ts';
import { Evaluator } from './evaluator.ts';
import { Turns } from './turns.ts';
import { SET_WEIGHTS } from './weights.ts';

const states = fc
  .tuple(
    fc.integer({ min: 2, max: 4 }),
    fc.string(),
    fc.array(fc.nat(), { maxLength: 70, size: 'max' }),
    fc.constantFrom(8, 10),
  )
  .map(([players, seed, picks, size]) => {
    let { state } = skippity.setup({ players, size }, seed);
    for (const pick of picks) {
      const moves = skippity.legalMoves(state);
      if (moves.length > 0) state = skippity.play(state, moves[pick % moves.length]).state;
    }
    return skippity.fromPosition({ ...skippity.toPosition(state), chain: null });
  });

const picture = ({ cells, stacks, supply }: Board) => `${cells}/${stacks}/${supply}`;
const packed = (state: SkippityState) => new Board(skippity.toPosition(state));

/** Every table that the engine lets the mover leave. */
const leftBy = (state: SkippityState): string[] =>
  skippity.legalMoves(state).flatMap((move) => {
    const next = skippity.play(state, move).state;
    return skippity.turn(next) === skippity.turn(state) ? leftBy(next) : [picture(packed(next))];
  });

it('the packed board has the same turns as the engine, with the same results, and takes them back', () => {
  let chains = 0;
  const property = fc.property(states, (state) => {
    const seat = skippity.turn(state);
    const board = packed(state);
    const before = { picture: picture(board), hash: board.hash };
    const turns = new Turns(
      board,
      new Evaluator(board, SET_WEIGHTS),
      new Budget(0, 1, { skill: 1, timeMs: undefined }),
    );
    for (const from of board.hoppers()) turns.listFrom(seat, from, 1000);
    const bySkipper = turns.top;
    const longest = board.survey();
    turns.listOnto(seat, board.landings);
    fc.pre(turns.cuts === 0);
    const list = Array.from({ length: turns.top }, (_, turn) => turn);
    expect(longest).toBe(Math.min(2, Math.max(0, ...list.map((turn) => turns.hopsOf(turn).length))));

    const left = list.map((turn) => {
      const reached = turns
        .hopsOf(turn)
        .map(({ from, step }) => skippity.parseMove(`${squareName(from)}-${squareName(from + 2 * step)}`))
        .reduce((now, move) => skippity.play(now, move).state, state);
      turns.play(seat, turn);
      const after = picture(board);
      expect(after).toBe(picture(packed(reached)));
      expect(board.sets(seat)).toBe(tally(skippity.toPosition(reached).captured[seat]).sets);
      turns.undo(seat, turn);
      if (turns.hopsOf(turn).length > 1) chains++;
      return after;
    });
    const lawful = new Set(leftBy(state));
    expect(new Set(left.slice(0, bySkipper))).toEqual(lawful);
    expect(new Set(left.slice(bySkipper))).toEqual(lawful);
    expect({ picture: picture(board), hash: board.hash }).toEqual(before);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(chains).toBeGreaterThan(100);
});
