/** The two taps of a double tap are at most this far apart. */
export const QUICK_MS = 500;
/** So are the taps of somebody who is hurrying the table along. */
export const IMPATIENT_MS = 1500;
/** Whoever goes on pressing after this many has seen what is there, and means it. */
const MOST_STRAYS = 6;

export interface Press {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

interface Circumstances {
  /** What the earlier press was on has gone, or is covered. */
  readonly replaced: boolean;
  /** The press is on a dialog that the player did not ask for. */
  readonly unasked: boolean;
  readonly byFinger: boolean;
  /** It may be a script's, which presses faster than any person, and hits the very middle of each button. */
  readonly scripted: boolean;
  /** How many presses in a row have been stray. */
  readonly strays: number;
}

/** How soon, and how near, a press counts as the same again. A finger that drums on the table wanders. */
function reach({ unasked, byFinger, scripted }: Circumstances) {
  if (scripted) return { ms: QUICK_MS, px: 12 };
  return { ms: unasked ? IMPATIENT_MS : QUICK_MS, px: unasked && byFinger ? 72 : 24 };
}

/** Whether a press repeats the one before, and so was not meant for what has appeared there since. */
export function isStray(earlier: Press, press: Press, how: Circumstances): boolean {
  const { ms, px } = reach(how);
  const repeats = press.time - earlier.time < ms && Math.hypot(press.x - earlier.x, press.y - earlier.y) <= px;
  return repeats && how.replaced && how.strays < MOST_STRAYS;
}
