import { expect, it } from 'vitest';
import { sit } from '../../test/progress.js';
import { openApp } from '../../test/rig.js';

const march = (day) => `2030-03-${String(day).padStart(2, '0')}`;

/** Finishes the deals of these days of March, in this order, and begins that of one more. Each day's score is its number. */
function after(days, begun?) {
  const app = openApp();
  const { results, dailies } = app.profile.of('skippity');
  for (const [at, day] of days.entries()) results.add([{ id: `daily/${march(day)}`, at, won: true, scores: [day, 0] }]);
  if (begun) sit(app, { name: 'daily', game: 'skippity', date: march(begun) }).play(2);
  return { ...dailies, streak: (day) => dailies.state(march(day)).streak };
}

it('gives a date that goes back that day’s own result', () => {
  const dailies = after([29, 30, 31]);
  expect([
    dailies.resultOf({ date: march(30) }).scores,
    dailies.streak(30),
    dailies.resultOf({ date: march(28) }),
  ]).toEqual([[30, 0], 2, undefined]);
});

it('counts a day that is finished late, which joins the streaks on either side', () => {
  expect([after([1, 2, 4, 5]).streak(5), after([1, 2, 4, 5, 3]).streak(5)]).toEqual([2, 5]);
  expect([after([1, 2, 3, 5]).longestStreak(), after([1, 2, 4, 5, 3]).longestStreak()]).toEqual([3, 5]);
});

it('keeps a streak while today’s deal, or one begun yesterday, is still to finish', () => {
  expect([after([1, 2]).streak(3), after([1, 2]).streak(4)]).toEqual([2, 0]);
  expect([after([1, 2], 3).streak(4), after([1, 2], 3).streak(5)]).toEqual([2, 0]);
});
