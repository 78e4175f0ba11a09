import { planTurn } from '@skiptable/bots';
import { beginMatch, botSeat, takeMove, updateFor } from '@skiptable/engine';
import { expect, it } from 'vitest';
import { catalogueOf } from '../../test/catalogues.js';
import { appGame } from '../games/registry.ts';
import { LANGUAGES } from '../i18n/languages.ts';
import { reactionTo } from './reactions.ts';

const SEATS = [{ kind: 'human' }, botSeat(3), botSeat(4), botSeat(5)];

/** Each moment of a whole game, as the reactions that each seat and a spectator would be shown. */
function* reactionsIn(id, options) {
  const app = appGame(id);
  const { game } = app;
  let match = beginMatch(game, { seats: SEATS, options, seed: 'faces' });
  for (;;) {
    const seen = [0, 1, 2, 3, null].map((seat) => reactionTo(app, SEATS, updateFor(game, match, seat)));
    yield { seen, move: match.move, outcome: match.outcome };
    if (match.outcome) return;
    const seat = game.turn(match.state);
    const [move] = planTurn(game, game.view(match.state, seat), { level: 'medium' });
    match = takeMove(game, match, { seat, text: game.formatMove(move) });
  }
}

it('a pair cheers at a stock card and the other sighs, and no hand changes that', () => {
  const moments = [...reactionsIn('skip-bo', { partners: true, stock: 10 })];
  for (const { seen } of moments) expect(seen).toEqual(seen.map(() => seen[4]));
  expect(moments[0].seen[0].remark).toEqual({ seat: 1, line: 'hello' });
  for (const { seen, move } of moments.slice(1, -1)) {
    const moods = SEATS.map((_, seat) => (seat % 2 === move.seat % 2 ? 'glad' : 'sorry'));
    const remark = move.seat === 0 ? { seat: expect.any(Number), line: 'praise' } : { seat: move.seat, line: 'proud' };
    expect(seen[0]).toEqual(/^p?s>/.test(move.text) ? { moods, remark } : null);
  }
});

it('only a set or a long chain stirs the board, and at the end the winner is glad', () => {
  const moments = [...reactionsIn('skippity', {})];
  const stirred = moments.filter(({ seen }) => seen[0]).length;
  expect(stirred).toBeGreaterThan(4);
  expect(stirred).toBeLessThan(moments.length / 2);
  const { seen, outcome } = moments.at(-1);
  expect(seen[0].moods.flatMap((mood, seat) => (mood === 'glad' ? seat : []))).toEqual(outcome.winners);
});

it.each(LANGUAGES)('each opponent’s lines in %s are its own, fit a bubble, and name no number', (language) => {
  const all = Object.entries(catalogueOf(language)).flatMap(([key, text]) => (key.startsWith('remark.') ? text : []));
  expect(new Set(all).size).toBe(50);
  expect(all.filter((line) => line.length > 30 || /[\d{]/.test(line))).toEqual([]);
});
