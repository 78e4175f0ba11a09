import type { Reason } from '../../games/reasons.ts';
import type { Phrase } from './phrase.ts';

/** Two ways to play from one view, each to the end of the turn or to the first card that is turned up. */
export interface Comparison<View = unknown> {
  readonly view: View;
  readonly played: readonly string[];
  readonly better: readonly string[];
  readonly names: readonly string[];
}

/** What tells the two apart. */
export interface Why {
  readonly played: Phrase;
  readonly better?: Phrase;
  /** The better turn's own reason, as a hint gives it, must say the rest. */
  readonly needsReason?: true;
}

/** What the analysis knows of one game. */
export interface Coach<View = unknown> {
  /** The loss of chance from which a turn is marked, at a table of two sides. */
  readonly costly: number;
  /** A turn that loses no more than this is as good as the coach's: the estimates are no finer. */
  readonly asGood: number;
  /** Goes by the view alone, and says only what the rules bear out. */
  why(comparison: Comparison<View>): Why;
  /** What a turn with this reason is for. A hint speaks to the mover, so a watcher is told this in its place. */
  aim(reason: Reason, names: readonly string[]): Phrase | undefined;
}
