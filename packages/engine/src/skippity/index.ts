export { applyEvent } from './apply-event.ts';
export { skippity } from './game.ts';
export { tally } from './score.ts';
export type { Colour, SkippityEvent, SkippityMove, SkippityOptions, SkippityPosition, SkippityState } from './types.ts';
