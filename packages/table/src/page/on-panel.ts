import { centre, gapTo, type Rect } from '../art/geometry.ts';
import type { Layout } from '../drawing.ts';

/** Gives an element the colours of a panel if its rectangle lies on one, and otherwise those of the felt. */
export function markIfOnPanel(element: HTMLElement, rect: Rect | undefined, { seats }: Layout) {
  const isOnPanel = rect !== undefined && seats.some(({ panel }) => panel.w > 0 && gapTo(panel, centre(rect)) === 0);
  element.toggleAttribute('data-on-panel', isOnPanel);
}
