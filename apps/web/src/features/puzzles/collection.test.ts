// Every released puzzle, proved again with the plain engine and none of the solver's code.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { puzzleSolver } from '@skiptable/bots/puzzles';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity, tally } from '@skiptable/engine/skippity';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../profile/calendar.ts';
import { dailyPuzzle } from './daily.ts';
import { gameOfPuzzle, puzzleCount, puzzleId } from './ids.ts';

const GRADES = [1, 2, 3, 4, 5];
const textOf = (game, folder = 'puzzles') =>
  readFileSync(new URL(`../../../${folder}/${game.id}.json`, import.meta.url), 'utf8');
const puzzlesOf = (game) => JSON.parse(textOf(game)).puzzles;
const withGoal = (goal) => puzzlesOf(skippity).filter((puzzle) => puzzle.goal === goal);

/** Plays the solution, which must be one whole turn. */
function playSolution(game, { id, position, solution }) {
  let state = game.fromPosition(position);
  const events = [];
  for (const move of solution) {
    expect(game.turn(state), id).toBe(position.turn);
    const step = game.play(state, game.parseMove(move));
    events.push(...step.events);
    state = step.state;
  }
  expect(game.turn(state) !== position.turn || game.outcome(state) !== null, id).toBe(true);
  return { state, events };
}

describe.each([
  { game: skippity, goals: ['capture', 'set', 'win'], released: '14b07d799d1522d6' },
  { game: skipBo, goals: ['win'], released: '9b58b8674dda1913' },
])('the puzzles of $game.id', ({ game, goals, released }) => {
  const puzzles = puzzlesOf(game);

  it('keep the ids, goals, grades and positions with which they were released', () => {
    const first = JSON.stringify(puzzles.slice(0, 240));
    expect(createHash('sha256').update(first).digest('hex').slice(0, 16)).toBe(released);
  });

  it('have the ids that a link may name, and the first seat to move', () => {
    const ids = Array.from({ length: puzzleCount(game.id) }, (_, i) => puzzleId(game.id, i + 1));
    expect(puzzles.map(({ id }) => id)).toEqual(ids);
    expect(new Set(ids.map(gameOfPuzzle))).toEqual(new Set([game.id]));
    expect(puzzles.filter(({ position }) => position.turn !== 0)).toEqual([]);
  });

  it('are all different, with every goal at every grade', () => {
    expect(new Set(puzzles.map(({ position }) => JSON.stringify(position))).size).toBe(puzzles.length);
    const kinds = new Set(puzzles.map(({ goal, grade }) => `${goal} ${grade}`));
    expect(kinds).toEqual(new Set(goals.flatMap((goal) => GRADES.map((grade) => `${goal} ${grade}`))));
  });

  it('are in the built site', () => {
    expect(textOf(game, 'dist/puzzles')).toBe(textOf(game));
    expect(JSON.parse(textOf(game)).format).toBe(1);
  });

  it('are solved blind less often at each grade, and under 5% of the time at the last', () => {
    const shares = GRADES.map((grade) => {
      // Skip-Bo's grades lie far apart and are slow to search, so a quarter of them is enough.
      const some = puzzles.filter((one, i) => one.grade === grade && (game === skippity || i % 4 === 0));
      const chances = some.map((one) => puzzleSolver(game, one)().blind);
      expect(Math.min(...chances)).toBeGreaterThan(0);
      return chances.reduce((a, b) => a + b) / chances.length;
    });
    expect(shares.slice(1).every((share, i) => share < shares[i])).toBe(true);
    expect(shares[4]).toBeLessThan(0.05);
  });

  it('give each of 192 days its own, from grade 2 up', () => {
    const ids = new Set(Array.from({ length: 192 }, (_, day) => dailyPuzzle(game.id, addDays('2026-12-25', day))));
    expect(ids).toEqual(new Set(puzzles.slice(0, 240).flatMap(({ id, grade }) => (grade > 1 ? id : []))));
  });
});

describe('in Skippity', () => {
  const held = (state) => tally(skippity.toPosition(state).captured[0]);
  const nextStates = (state) => skippity.legalMoves(state).map((move) => skippity.play(state, move).state);
  const mostHeld = (state) =>
    skippity.turn(state) === 0 ? Math.max(...nextStates(state).map(mostHeld)) : held(state).skippers;

  it('the solution of a `capture` takes `count` skippers, and no turn takes more', () => {
    for (const puzzle of withGoal('capture')) {
      const start = skippity.fromPosition(puzzle.position);
      const taken = [held(playSolution(skippity, puzzle).state).skippers, mostHeld(start)];
      expect(taken, puzzle.id).toEqual(taken.map(() => held(start).skippers + puzzle.count));
    }
  });

  it('the solution of a `set` brings the mover up to `count` sets', () => {
    for (const puzzle of withGoal('set')) {
      expect(held(skippity.fromPosition(puzzle.position)).sets, puzzle.id).toBeLessThan(puzzle.count);
      expect(held(playSolution(skippity, puzzle).state).sets, puzzle.id).toBe(puzzle.count);
    }
  });

  function wins(state) {
    const outcome = skippity.outcome(state);
    if (outcome) return outcome.winners.join() === '0';
    return skippity.turn(state) === 0 ? nextStates(state).some(wins) : nextStates(state).every(wins);
  }

  it('the solution of a `win` wins outright against any defence, and some other first hop does not', () => {
    for (const puzzle of withGoal('win')) {
      const { board, captured } = puzzle.position;
      expect(captured, puzzle.id).toHaveLength(2);
      expect(board.join('').replaceAll('.', '').length, puzzle.id).toBeLessThanOrEqual(14);
      expect(wins(playSolution(skippity, puzzle).state), puzzle.id).toBe(true);
      expect(nextStates(skippity.fromPosition(puzzle.position)).every(wins), puzzle.id).toBe(false);
    }
  });
});

it('in Skip-Bo, each solution empties the stock with no card drawn', () => {
  for (const puzzle of puzzlesOf(skipBo)) {
    const { state, events } = playSolution(skipBo, puzzle);
    expect(skipBo.toPosition(state).players[0].stock, puzzle.id).toEqual([]);
    expect(
      events.filter(({ type }) => type === 'draw'),
      puzzle.id,
    ).toEqual([]);
  }
});

it.each(['', 'h-000', 'h-14', 'h-0014', 'h-241', 'x-001', 'h-1e2'])('no puzzle is called "%s"', (id) => {
  expect(gameOfPuzzle(id)).toBeUndefined();
});
