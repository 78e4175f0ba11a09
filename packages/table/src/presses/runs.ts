// The one rule for presses. Those that follow each other quickly on one place or key are a run, however long, and a
// run never acts on what has appeared since it began.
import { distance, gapTo, type Point, type Rect } from '../art/geometry.ts';

export type Press = { readonly time: number } & (
  | { readonly key: string }
  /** An `exact` press is in the very middle of its control, where a script or a screen reader presses. */
  | (Point & { readonly finger: boolean; readonly exact: boolean })
);

/** What "quickly" and "one place" mean, by how the thing that is pressed came to be there. */
export const RUNS = {
  /** In reply to a press, so the next may be the other half of a double tap. */
  reply: { ms: 500, fingerPx: 24 },
  /** The player's turn, which they may have been hurrying along. */
  turn: { ms: 1500, fingerPx: 24 },
  /** A dialog that the game has opened. A finger that drums on the table wanders. */
  unasked: { ms: 1500, fingerPx: 72 },
};

export type Arrival = keyof typeof RUNS;

const MOUSE_PX = 24;
const EXACT_PX = 2;
/** How far beside a control a finger still presses it. */
const BESIDE_PX = 32;

/** Something that can be pressed, as it is at one moment. With another `meaning` it is another thing. */
export interface Thing {
  readonly meaning: string;
  readonly arrival: Arrival;
  /** Absent for what only holds other things. */
  readonly rect?: Rect | undefined;
}

/** The things that could be pressed at one moment. */
type Sight<Id> = { get(id: Id): Thing | undefined };

function repeats(earlier: Press, press: Press, arrival: Arrival): boolean {
  const { ms, fingerPx } = RUNS[arrival];
  if (press.time - earlier.time >= ms) return false;
  if ('key' in earlier || 'key' in press) return 'key' in earlier && 'key' in press && earlier.key === press.key;
  return distance(earlier, press) <= (press.exact ? EXACT_PX : press.finger ? fingerPx : MOUSE_PX);
}

/** Follows one player's presses. */
export function createRuns<Id>() {
  /** The latest press, and what was in sight when each kind of run that it belongs to began. */
  let latest: { press: Press; readonly began: Readonly<Record<Arrival, Sight<Id>>> } | null = null;

  return {
    latest: () => latest?.press,
    /** A finger, button or key has gone down, with these things in sight. */
    begin(press: Press, now: Sight<Id>) {
      const sight = (arrival: Arrival) =>
        latest && repeats(latest.press, press, arrival) ? latest.began[arrival] : now;
      latest = { press, began: { reply: sight('reply'), turn: sight('turn'), unasked: sight('unasked') } };
    },
    /** It is held, or has been let go, and the next press is measured from here. */
    extend(change: Pick<Press, 'time'> & Partial<Point>) {
      if (latest) latest.press = { ...latest.press, ...change };
    },
    /** The press has turned into something else, such as a scroll. */
    end() {
      latest = null;
    },
    /** Whether a thing has appeared, changed or slid under the finger since the latest press's run began. */
    isNew(id: Id, { meaning, arrival }: Thing): boolean {
      if (!latest) return false;
      const { press, began } = latest;
      const then = began[arrival].get(id);
      if (then?.meaning !== meaning) return true;
      return then.rect !== undefined && !('key' in press) && gapTo(then.rect, press) > BESIDE_PX;
    },
  };
}
