import { settings } from '../app/settings.ts';
import { distance } from '../table/geometry.ts';

const QUICK_MS = 500;
const NEAR = 16;
/** Where a key that presses a button counts as pressing. */
const KEYS = { x: -100, y: -100 };

/** The latest press, and when the run of quick presses at that place began. */
let run = { ...KEYS, last: -Infinity, began: -Infinity };

function onPress({ x, y }: { x: number; y: number }) {
  const now = performance.now();
  const again = now - run.last < QUICK_MS && distance(run, { x, y }) <= NEAR;
  run = { x, y, last: now, began: again ? run.began : now };
}

export function watchPresses() {
  addEventListener('pointerdown', onPress, true);
  addEventListener('keydown', ({ key }) => key === 'Enter' && onPress(KEYS), true);
}

/**
 * Whether the player is still tapping away at a place as they were before this time. Such a tap was not meant for what
 * has appeared there since. At the instant speed scripts play, and press faster than any person.
 */
export const tappingSince = (time: number) =>
  settings.get().speed !== 'instant' && run.began < time && run.last > time && performance.now() - run.last < QUICK_MS;
