import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { portal } from './portal.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const never = () => new Promise(() => {});
function broken() {
  throw new Error('Broken');
}

it.each([
  ['is missing', async () => broken()],
  ['never comes', never],
  ['throws at every call', async () => ({ loaded: broken, playing: broken, won: broken, advert: broken })],
  ['never begins a break', async () => ({ advert: never })],
  ['never ends a break', async () => ({ advert: (started) => never(started()) })],
])('the game starts, plays and gets past a break when the SDK %s', async (_, open) => {
  const [place, holds] = [portal(open), [false]];
  const done = vi.fn();
  void (async () => {
    await place.connect({ hold: (on) => holds.push(on) });
    for (const happening of [{ type: 'ready' }, { type: 'playing', on: true }, { type: 'gameover', won: true }])
      place.tell(happening);
    await place.takeBreak();
    done();
  })();
  await vi.runAllTimersAsync();
  expect([done.mock.calls.length, holds.at(-1)]).toEqual([1, false]);
});
