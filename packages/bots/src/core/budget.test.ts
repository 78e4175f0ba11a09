import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Budget } from './budget.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

it('without a time, only work spends it', () => {
  const budget = new Budget(1000, 100, { skill: 10, timeMs: undefined });
  vi.advanceTimersByTime(60_000);
  budget.spend(999);
  expect(budget.isSpent()).toBe(false);
  budget.spend(1);
  expect(budget.isSpent()).toBe(true);
});

it('with a time, the expert works on until just before it is up', () => {
  const budget = new Budget(1000, 100, { skill: 10, timeMs: 100 });
  budget.spend(5000);
  expect(budget.isSpent()).toBe(false);
  vi.advanceTimersByTime(90);
  budget.spend(1);
  expect(budget.isSpent()).toBe(true);
});

it('time does not make a weaker level stronger', () => {
  const budget = new Budget(1000, 100, { skill: 9, timeMs: 100 });
  budget.spend(1000);
  expect(budget.isSpent()).toBe(true);
});
