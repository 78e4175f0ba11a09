import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { memoryStore, nearlyWon, seats } from '../../../test/rig.js';
import { createProfile } from '../../profile/profile.ts';
import { createAttempt } from './attempt.ts';
import { looksFor } from './looks.ts';

const open = (games, things = {}) => createProfile(memoryStore(things), games, () => {});

it('tells of a look when the stars of both games first reach it', () => {
  const profile = open([skippity, skipBo], { 'journey/skip-bo': { format: 1, marks: [7, 1] } });
  const { whole } = nearlyWon(skippity, { seats: seats('human', 'easy'), options: { size: 8 } });
  const unlocked = [1, 2].map(() => {
    const attempt = createAttempt(profile, 'skippity', 1);
    attempt.finish({ record: whole, won: true });
    return attempt.result.value.unlocked.map(({ name }) => name);
  });
  expect(unlocked).toEqual([['felt'], []]);
});

it('offers a build with one game only what it shows, and what its one journey can unlock', () => {
  const [board, cards] = [looksFor(open([skippity])), looksFor(open([skipBo]))];
  expect([board.length, cards.length]).toEqual([6, 10]);
  expect(cards.filter(({ stars }) => stars > 90)).toEqual([]);
});
