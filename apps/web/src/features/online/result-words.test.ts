import { expect, it } from 'vitest';
import { speaking } from '../../../test/i18n.js';
import { rulingIn, winnersOf } from './result-words.ts';

const words = await speaking();
const NAMES = { match: 1, names: ['Ada', 'Ben'] };
const stateWith = (result, seats = [{ name: 'Ada' }, { name: 'Ben' }]) => ({
  seat: 0,
  info: { match: 1, seats, results: [{ ...NAMES, ...result }] },
});
const forfeit = (seat, why) => ({ seat, why });

it.each([
  [{ winners: [1] }, null],
  [
    { winners: [0], conceded: true, forfeits: [forfeit(1, 'resigned')] },
    { headline: 'You win!', reason: 'Ben resigned. That decided the match. Playing on is practice.' },
  ],
  [
    { winners: [1], forfeits: [forfeit(0, 'bot-played')] },
    { headline: 'Ben wins!', reason: 'A bot played most of your turns, which counts as a loss.' },
  ],
  [
    { winners: [], forfeits: [forfeit(1, 'timed-out')] },
    { headline: 'Nobody wins', reason: 'Ben missed two turns in a row.' },
  ],
])('words the result %j', (result, ruling) => {
  expect(rulingIn(words, stateWith(result))).toEqual(ruling);
});

it('names whoever won, and not whoever has the seat now', () => {
  const state = stateWith({ winners: [0] }, [{ name: 'Cy', since: 2 }, { kind: 'medium' }]);
  const [result] = state.info.results;
  expect([winnersOf(words, state, result), rulingIn(words, state).headline]).toEqual(['Won by Ada', 'Ada wins!']);
  expect(winnersOf(words, state, { ...result, winners: [1], names: ['Ada', null], skills: [null, 1] })).toBe(
    'Won by Mouse',
  );
});
