import { describe, expect, it } from 'vitest';
import { speaking } from '../../test/i18n.js';
import { LANGUAGES } from '../i18n/languages.ts';
import { causeOf, checkShared } from './shared-game.ts';

const round = { seed: '48364', first: 0, moves: [] };
const record = {
  format: 1,
  game: 'skip-bo',
  options: {},
  seats: [{ kind: 'human' }, { kind: 'easy' }],
  rounds: [round],
};
const withMoves = (...moves) => ({ ...record, rounds: [{ ...round, moves }] });

const WRONG = [
  ['Dear Ada,', 'file.notAGame'],
  [{ ...record, format: 2 }, 'file.newer'],
  [{ ...record, seats: undefined }, 'file.expected.present', 'seats'],
  [{ ...record, options: 3 }, 'file.expected.object', 'options'],
  [{ ...record, rounds: [{ ...round, seed: 1 }] }, 'file.expected.text', 'rounds[0].seed'],
  [{ ...record, game: 'chess' }, 'file.expected.choice', 'game', { choices: 'Skippity, Skip-Bo' }],
  [
    { ...record, seats: [{ kind: 'robot' }] },
    'file.expected.choice',
    'seats[0].kind',
    { choices: 'human, easy, medium, hard, expert' },
  ],
  [{ ...record, options: { stock: 3 } }, 'file.between', 'stock', { min: 10, max: 30 }],
  [{ ...record, options: { stock: 31 } }, 'notice.atMost', 'stock', { most: 30 }],
  [{ ...record, rounds: [] }, 'file.orMore', 'rounds', { min: 1 }],
  [{ ...record, rounds: [round, round] }, 'file.againstRules', 'rounds[1]'],
  [withMoves('h3>b1', 'h8>b1'), 'refusal.wrong-number', 'h8>b1', { needs: 4 }],
  [withMoves('h12>b1'), 'refusal.not-in-hand', 'h12>b1'],
  [withMoves('castle'), 'refusal.bad-move', 'castle'],
  [{ ...record, rounds: [{ ...round, moves: Array(250_001).fill('end') }] }, 'file.tooLong'],
];

describe.each(LANGUAGES)('in %s', (language) => {
  it('a wrong file is refused with the move or the field, and the reason', async () => {
    const i18n = await speaking(language);
    for (const [contents, reason, where = '', params] of WRONG) {
      const bytes = new TextEncoder().encode(typeof contents === 'string' ? contents : JSON.stringify(contents));
      const cause = await (async () => checkShared(bytes))().catch((error) => causeOf(error, i18n));
      expect(cause).toContain(i18n.t(reason, params));
      expect(cause).toContain(where);
    }
  });
});
