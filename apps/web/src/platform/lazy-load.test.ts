import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createLazyLoad } from './lazy-load.ts';

let [page, missing, lazyLoad] = [];
beforeEach(() => {
  vi.useFakeTimers();
  [page, missing] = [new EventTarget(), []];
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  lazyLoad = createLazyLoad((isAny) => missing.push(isAny));
});
afterEach(() => vi.useRealTimers());

const failing = (times) => async () => {
  if (times-- > 0) throw new TypeError('Failed to fetch');
  return 'script';
};
const slow = () => new Promise((resolve) => setTimeout(resolve, 60_000, 'script'));

it('fetches a script again that failed, and troubles nobody', async () => {
  const loading = lazyLoad(failing(2));
  await vi.runAllTimersAsync();
  expect([await loading, missing]).toEqual(['script', []]);
});

it('tells of a script that keeps failing, and fetches it when the network is back', async () => {
  const loading = lazyLoad(failing(3));
  await vi.runAllTimersAsync();
  expect(missing).toEqual([true]);
  page.dispatchEvent(new Event('online'));
  expect([await loading, missing]).toEqual(['script', [true, false]]);
});

it('tells of a script that hangs, and takes it if it comes after all', async () => {
  const loading = lazyLoad(slow);
  await vi.runAllTimersAsync();
  expect([await loading, missing]).toEqual(['script', [true, false]]);
});

it('does not call all well while another script is still missing', async () => {
  void lazyLoad(failing(3));
  void lazyLoad(slow);
  await vi.runAllTimersAsync();
  expect(missing).toEqual([true, true]);
});
