import { type SkippityState, skippity, tally } from '@skiptable/engine/skippity';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Budget } from '../core/budget.ts';
import { Board, squareName } from './board.ts';
import { Judge } from './judge.ts';
import { hopsOf, type Turn, Turns } from './turns.ts';

const states = fc
  .tuple(fc.integer({ min: 2, max: 4 }), fc.string(), fc.array(fc.nat(), { maxLength: 70, size: 'max' }))
  .map(([players, seed, picks]) => {
    let { state } = skippity.setup({ players }, seed);
    for (const pick of picks) {
      const moves = skippity.legalMoves(state);
      if (moves.length > 0) state = skippity.play(state, moves[pick % moves.length]).state;
    }
    return skippity.fromPosition({ ...skippity.toPosition(state), chain: null });
  });

const picture = ({ cells, stacks }: Board) => `${cells}/${stacks}`;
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
    const turns = new Turns(board, new Judge(board), new Budget(0, 1, { level: 'easy', timeMs: undefined }));
    const list: Turn[] = [];
    for (const from of board.hoppers()) turns.list(seat, from, 1e6, list);

    const left = list.map((turn) => {
      const reached = hopsOf(turn)
        .map(({ from, step }) => skippity.parseMove(`${squareName(from)}-${squareName(from + 2 * step)}`))
        .reduce((now, move) => skippity.play(now, move).state, state);
      turns.play(seat, turn);
      const after = picture(board);
      expect(after).toBe(picture(packed(reached)));
      expect(board.sets(seat)).toBe(tally(skippity.toPosition(reached).captured[seat]).sets);
      turns.undo(seat, turn);
      if (turn.before) chains++;
      return after;
    });
    expect(new Set(left)).toEqual(new Set(leftBy(state)));
    expect({ picture: picture(board), hash: board.hash }).toEqual(before);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
  expect(chains).toBeGreaterThan(100);
});
