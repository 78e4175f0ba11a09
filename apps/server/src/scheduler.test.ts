import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { BACKGROUND, createScheduler } from './scheduler.ts';

beforeEach(() => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
});

it('has groups take turns, and starts the lightest of a group first', async () => {
  const [{ inTurn }, order] = [createScheduler(), []];
  for (const [group, load] of ['a9', 'a8', 'a7', 'b5', 'a1', 'b6'])
    void inTurn(group, Number(load), () => order.push(group + load));
  await vi.runAllTimersAsync();
  expect(order).toEqual(['a1', 'b5', 'a7', 'b6', 'a8', 'a9']);
});

it('has only so much of a group’s busy work under way, lets light work pass it, and waits for none for long', async () => {
  const [{ inTurn }, ends] = [createScheduler(), []];
  const all = Array.from({ length: 40 }, () =>
    inTurn('a', BACKGROUND, () => new Promise((_, fail) => ends.push(fail))),
  );
  const settled = Promise.allSettled(all);
  await vi.advanceTimersByTimeAsync(100);
  const light = inTurn('a', 1, () => 'moved');
  await vi.advanceTimersByTimeAsync(100);
  expect([ends.length, await light]).toEqual([8, 'moved']);
  await vi.runAllTimersAsync();
  expect(ends).toHaveLength(40);
  for (const fail of ends) fail(new Error('Refused'));
  expect(await settled).toHaveLength(40);
});

it('pauses busy work after a costly piece, and only busy work', async () => {
  const [{ inTurn }, order] = [createScheduler(), []];
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  void inTurn('a', BACKGROUND, () => void now.mockReturnValue(5));
  void inTurn('a', BACKGROUND, () => order.push('busy'));
  await vi.advanceTimersByTimeAsync(5);
  void inTurn('a', 1, () => order.push('light'));
  await vi.advanceTimersByTimeAsync(5);
  expect(order).toEqual(['light']);
  await vi.runAllTimersAsync();
  expect(order).toEqual(['light', 'busy']);
});

it('lets no stream of lighter work shut other work out', async () => {
  const [{ inTurn }, order] = [createScheduler(), []];
  for (let i = 0; i < 9; i++) void inTurn('a', 1, () => order.push('move'));
  void inTurn('a', BACKGROUND, () => order.push('join'));
  await vi.runAllTimersAsync();
  expect(order.indexOf('join')).toBe(1);
});
