import { expect, it } from 'vitest';
import { speaking } from '../../test/i18n.js';
import { namesOf } from './names.ts';

it('shows every name tidy and isolated, wherever it was stored, and a blank one as none', async () => {
  const seats = [`x${'\u0301'.repeat(40_000)}`, 'Ada\u202e', 'דנה', '\u200b'].map((name) => ({ kind: 'human', name }));
  expect(namesOf((await speaking()).t, seats)).toEqual([
    `x${'\u0301'.repeat(4)}`,
    'Ada',
    '\u2068דנה\u2069',
    'Player 4',
  ]);
});
