/** The two taps of a double tap are at most this far apart. */
export const QUICK_MS = 500;
/** So are the taps of somebody who is hurrying the table along. */
export const IMPATIENT_MS = 1500;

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
  /** At the instant speed scripts play: they press faster than any person, and hit the very middle of each button. */
  readonly scripted: boolean;
}

/** Whether a press repeats the one before, and so was not meant for what has appeared there since. */
export function isStray(earlier: Press, press: Press, { replaced, unasked, scripted }: Circumstances): boolean {
  const soon = press.time - earlier.time < (unasked && !scripted ? IMPATIENT_MS : QUICK_MS);
  const near = Math.hypot(press.x - earlier.x, press.y - earlier.y) <= (scripted ? 6 : 24);
  return replaced && soon && near;
}
