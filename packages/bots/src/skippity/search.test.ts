import { type SkippityState, skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { skippityBot } from './index.ts';

function think(state: SkippityState, level: 'medium' | 'expert') {
  const search = skippityBot.think(skippity.toPosition(state), { level });
  let step = search.next();
  while (!step.done) step = search.next();
  const reached = step.value.moves.reduce((now, move) => skippity.play(now, move).state, state);
  return { reached, reason: step.value.reason };
}

/** The table three turns before the end of a game between `medium` bots. */
function ending(players: number, seed: string): SkippityState {
  const states = [skippity.setup({ players }, seed).state];
  while (!skippity.outcome(states[0])) states.unshift(think(states[0], 'medium').reached);
  return states[3];
}

/** Whether a seat wins alone whatever the others play, by trying everything on the engine. */
function mustWin(state: SkippityState, seat: number): boolean {
  const outcome = skippity.outcome(state);
  if (outcome) return outcome.winners.length === 1 && outcome.winners[0] === seat;
  const wins = skippity.legalMoves(state).map((move) => () => mustWin(skippity.play(state, move).state, seat));
  return skippity.turn(state) === seat ? wins.some((win) => win()) : wins.every((win) => win());
}

it.each([2, 3, 4])(
  'in an endgame for %i, the expert claims a win exactly when it has one, and keeps it',
  (players) => {
    const claims = Array.from({ length: 16 }, (_, deal) => {
      const state = ending(players, `ending ${deal}`);
      const seat = skippity.turn(state);
      const { reached, reason } = think(state, 'expert');
      const claimed = reason.code === 'forces-win';
      expect(claimed).toBe(mustWin(state, seat));
      if (claimed) expect(mustWin(reached, seat)).toBe(true);
      return claimed;
    });
    expect(new Set(claims)).toEqual(new Set([true, false]));
  },
  30_000,
);
