import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Dark on both sides, to stand out from a light board and from the accent that marks what can move. */
const RING = '0 0 0 2px var(--ink), 0 0 0 6px var(--accent), 0 0 0 8px var(--ink)';

/** Draws a ring round one spot of the table in `holder`. It is an inline style, since the table shuts out style sheets. */
export function useRing(holder: RefObject<HTMLElement | null>, spot: string | undefined) {
  useLayoutEffect(() => {
    const button = spot ? holder.current?.querySelector<HTMLElement>(`[data-spot="${spot}"]`) : null;
    button?.style.setProperty('box-shadow', RING);
    return () => void button?.style.removeProperty('box-shadow');
  });
}
