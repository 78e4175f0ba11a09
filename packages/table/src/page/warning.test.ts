import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createWarning } from './warning.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('lets a brief warning go by itself', () => {
  const onExpiry = vi.fn();
  const warning = createWarning(onExpiry);
  warning.set('Not there', { brief: true });
  expect(warning.text()).toBe('Not there');
  vi.runAllTimers();
  expect([warning.text(), onExpiry.mock.calls.length]).toEqual([null, 1]);
});

it('keeps a lasting warning that has replaced a brief one', () => {
  const warning = createWarning(() => {});
  warning.set('Not there', { brief: true });
  warning.set('Nor there', { brief: false });
  vi.runAllTimers();
  expect(warning.text()).toBe('Nor there');
});
