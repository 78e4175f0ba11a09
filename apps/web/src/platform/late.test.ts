import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { lateFetcher } from './late.ts';

let [page, said, fetchLate] = [];
beforeEach(() => {
  vi.useFakeTimers();
  [page, said] = [new EventTarget(), []];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  fetchLate = lateFetcher((trouble) => {
    said.push(trouble);
    return () => said.push('recovered');
  });
});
afterEach(() => vi.useRealTimers());

const failing = (times) => async () => {
  if (times-- > 0) throw new TypeError('Failed to fetch');
  return 'script';
};

it('fetches a script again that failed, and troubles nobody', async () => {
  const loading = fetchLate(failing(2));
  await vi.runAllTimersAsync();
  expect([await loading, said]).toEqual(['script', []]);
});

it('tells of a script that keeps failing, and fetches it when the network is back', async () => {
  const loading = fetchLate(failing(3));
  await vi.runAllTimersAsync();
  expect(said).toEqual(['failed']);
  page.dispatchEvent(new Event('online'));
  expect([await loading, said]).toEqual(['script', ['failed', 'recovered']]);
});

it('tells of a script that hangs, and takes it if it comes after all', async () => {
  const loading = fetchLate(() => new Promise((resolve) => setTimeout(resolve, 60_000, 'script')));
  await vi.runAllTimersAsync();
  expect([await loading, said]).toEqual(['script', ['slow', 'recovered']]);
});
