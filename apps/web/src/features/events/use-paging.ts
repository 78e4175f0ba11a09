import { useEffect, useRef } from 'preact/hooks';
import type { EventProps } from './event-props.ts';

/** How long a page is shown. The first has the leaders, and is shown twice as long. */
const PAGE_MS = 6000;
/** How long it rests after somebody has touched the list. */
const REST_MS = 20_000;

export const isWide = () => matchMedia('(min-width: 54rem)').matches;

/** Turns the pages of a list that is too long for its box, since nobody scrolls a projector. */
export function usePaging<Box extends HTMLElement>({ isScreen, state }: EventProps) {
  const isOn = isScreen || (state.player === null && isWide());
  const ref = useRef<Box>(null);
  useEffect(() => {
    const box = ref.current;
    if (!box || !isOn) return;
    const gone = new AbortController();
    let restsUntil = performance.now() + 1.5 * PAGE_MS;
    function rest(ms: number) {
      restsUntil = performance.now() + ms;
    }
    for (const type of ['pointermove', 'pointerdown', 'wheel', 'keydown']) {
      box.addEventListener(type, () => rest(REST_MS), { passive: true, signal: gone.signal });
    }
    const timer = setInterval(() => {
      if (performance.now() < restsUntil) return;
      const { top, bottom } = box.getBoundingClientRect();
      const next = [...box.children].map((row) => row.getBoundingClientRect()).find((row) => row.bottom > bottom + 1);
      if (!next) rest(1.5 * PAGE_MS);
      box.scrollTo({ top: next ? box.scrollTop + next.top - top : 0 });
    }, PAGE_MS);
    return () => {
      clearInterval(timer);
      gone.abort();
    };
  }, [isOn]);
  return ref;
}
