import { expect, it } from 'vitest';
import { memoryStore } from '../../test/rig.js';
import { createDailyResults } from './daily-results.ts';
import { createStorage } from './storage.ts';

/** Finishes the deals of these days of March, in this order. Each day's score is its number. */
function after(...days) {
  const results = createDailyResults(
    createStorage(memoryStore(), () => {}),
    'skippity',
  );
  for (const day of days) results.count(march(day), { winners: [0], scores: [day, 0] });
  return results;
}
const march = (day) => `2030-03-${String(day).padStart(2, '0')}`;

it('gives a date that goes back that day’s own result', () => {
  const results = after(29, 30, 31);
  expect(results.on(march(30))).toEqual({ date: march(30), streak: 2, won: true, scores: [30, 0] });
  expect(results.on(march(28))).toBeUndefined();
});

it('counts a day that is finished late, which joins the streaks on either side', () => {
  expect(after(1, 2, 4, 5).streak(march(5))).toBe(2);
  expect(after(1, 2, 4, 5, 3).streak(march(5))).toBe(5);
});

it('keeps a streak while today’s deal, or one begun yesterday, is still to finish', () => {
  const results = after(1, 2);
  expect([results.streak(march(3)), results.streak(march(4)), results.streak(march(4), [march(3)])]).toEqual([2, 0, 2]);
  expect(results.streak(march(5), [march(3)])).toBe(0);
});
