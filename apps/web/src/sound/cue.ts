/** A sound that goes with an animation. */
export interface Cue {
  readonly name: 'deal' | 'place' | 'hop' | 'set' | 'win';
  /** How far through the animation it starts, from 0 to 1. */
  readonly at?: number;
  /** Repeats, spread over the rest of the animation. */
  readonly times?: number;
  /** Raises the pitch, as along a chain. */
  readonly step?: number;
  readonly faint?: boolean;
}
