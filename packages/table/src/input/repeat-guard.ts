import { distance, type Point } from '../art/geometry.ts';

/** A second press this soon, and this near, is the other half of a double tap. */
const REPEAT = { ms: 300, px: 24 };

/**
 * In quick play a tap takes a card away, and another comes up in its place. A double tap must not play that one too.
 * Where nothing is animated, scripts play, faster than any person; there only the browser's own double click counts.
 */
export function createRepeatGuard(layer: HTMLElement, isInstant: () => boolean) {
  let moved: (Point & { readonly time: number }) | null = null;
  let clicks = 0;
  layer.addEventListener('mousedown', ({ detail }) => {
    clicks = detail;
  });
  // A key that is held down clicks again and again.
  layer.addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
    if (event.key.startsWith('Arrow')) moved = null;
  });

  /** A key's click has no place of its own. */
  const placeOf = (event: MouseEvent) => (event.type === 'click' ? { x: 0, y: 0 } : { x: event.x, y: event.y });

  return {
    /** Tells of a press, and whether quick play made a move of it. */
    note(event: MouseEvent, quick: boolean) {
      [moved, clicks] = [quick ? { ...placeOf(event), time: event.timeStamp } : null, 0];
    },
    repeats: (event: MouseEvent) =>
      moved !== null &&
      !isInstant() &&
      event.timeStamp - moved.time < REPEAT.ms &&
      distance(moved, placeOf(event)) < REPEAT.px,
    isDoubleClick: () => moved !== null && isInstant() && clicks === 2,
  };
}
