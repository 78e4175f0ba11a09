import type { Arrow } from '../art/arrow.ts';
import { centre } from '../art/geometry.ts';
import type { ControlsState } from '../input/controls.ts';
import { makeSvg } from './dom.ts';

/** A hand whose fingertip is at the origin. */
const HAND = 'M-5 5a5 5 0 0 1 10 0v15q8-4 9 3 8-3 8 4 8-2 8 5v10q0 15-15 15H8q-7 0-11-6l-13-17q-3-5 1-7t7 2l3 4Z';

/** Taps what an arrow starts from, and once that is picked, where it leads. */
export function createFinger(parent: HTMLElement) {
  const finger = makeSvg('finger', ['M13 2A13 13 0 1 0-13 2 13 13 0 1 0 13 2', HAND], { viewBox: '0 0 60 60' });
  return (arrow: Arrow | undefined, { spots, marks }: ControlsState) => {
    const spot = arrow && spots.find(({ id }) => id === (marks.picked === arrow.from ? arrow.to : arrow.from));
    if (!spot) return finger.remove();
    if (!finger.parentNode) parent.append(finger);
    const { x, y } = centre(spot.rect);
    // Low on the left, so that the number or the shape shows, and a pile's count.
    finger.style.translate = `${x - spot.rect.w * 0.16}px ${y + spot.rect.h * 0.26}px`;
  };
}
