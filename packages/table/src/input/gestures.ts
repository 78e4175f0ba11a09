import { distance, gapTo, type Point } from '../art/geometry.ts';
import type { Spot } from '../drawing.ts';
import type { Controls } from './controls.ts';

/** How far a pointer travels before a press becomes a drag. */
const SLOP = 8;

interface Gesture {
  readonly spot: Spot;
  /** It moves a magnified board, and not what lies on it. */
  readonly pans: boolean;
  start: Point;
  /** A press that may still be a tap; one that no longer can; a drag; or a drag that has left its spot. */
  state: 'press' | 'resting' | 'lifted' | 'away';
}

const isDrag = ({ state }: Gesture) => state === 'lifted' || state === 'away';

/** Tells taps from drags, for each finger. A thumb that rests stops no other finger, and no other stops a drag. */
export function createGestures(controls: Controls, pan: (squares: Point) => void) {
  const gestures = new Map<number, Gesture>();
  const isAnyAway = () => [...gestures.values()].some(({ state }) => state === 'away');

  function restAllBut(own?: Gesture) {
    for (const other of gestures.values()) {
      if (other === own) continue;
      if (isDrag(other)) controls.drop(other.spot, null);
      other.state = 'resting';
    }
  }

  function swipe(gesture: Gesture, point: Point) {
    const { start, spot } = gesture;
    const squares = (far: number) => Math.round(far / spot.rect.w);
    const [x, y] = [squares(start.x - point.x), squares(start.y - point.y)];
    if (x === 0 && y === 0) return;
    gesture.start = { x: start.x - x * spot.rect.w, y: start.y - y * spot.rect.w };
    gesture.state = 'resting';
    pan({ x, y });
  }

  return {
    isAnyAway,
    /** No pointer is down. One whose end was never told, as under a dialog that came in mid-drag, is forgotten. */
    forget() {
      restAllBut();
      gestures.clear();
    },
    /** Says whether the press counts. */
    down(pointer: number, spot: Spot | undefined, start: Point, pans: boolean): boolean {
      if (isAnyAway() || !controls.reach(spot) || !spot) return false;
      restAllBut();
      gestures.set(pointer, { spot, start, pans, state: 'press' });
      return true;
    },
    move(pointer: number, point: Point) {
      const gesture = gestures.get(pointer);
      if (!gesture || (gesture.state !== 'away' && isAnyAway())) return;
      if (gesture.pans) return swipe(gesture, point);
      const { spot, start, state } = gesture;
      if (spot.source === undefined) return;
      if (gapTo(spot.rect, point) > SLOP) gesture.state = 'away';
      else if (state === 'press' && distance(start, point) > SLOP) gesture.state = 'lifted';
      if (!isDrag(gesture)) return;
      restAllBut(gesture);
      controls.drag(spot, point);
    },
    /** `point` is `null` if the gesture was called off. Gives the spot that was tapped, if this was a tap. */
    up(pointer: number, point: Point | null): Spot | undefined {
      const gesture = gestures.get(pointer);
      gestures.delete(pointer);
      if (gesture && isDrag(gesture)) controls.drop(gesture.spot, point);
      return point && gesture?.state === 'press' ? gesture.spot : undefined;
    },
  };
}
