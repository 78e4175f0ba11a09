import type { Puzzle } from '@skiptable/bots/puzzles';
import type { Drawing } from '@skiptable/table';
import type { ComponentChildren } from 'preact';
import type { Translate } from '../../i18n/translate.ts';

/** A puzzle in play: the whole position that it starts from, and the solver's view now. */
interface InPlay<View> {
  readonly puzzle: Puzzle;
  readonly start: View;
  readonly view: View;
}

/** What the app knows of one game's puzzles. The first seat solves each. With no type argument it stands for any game. */
export interface GamePuzzles<View = unknown> {
  readonly all: readonly Puzzle[];
  /** In place of the game's own, if that would give a solution away. */
  readonly drawing?: Drawing<View>;
  /** Whether a solution may stop a turn by the table's button. */
  readonly endButton: boolean;
  /** The goal in a word or two, for the list. */
  label(puzzle: Puzzle, t: Translate): string;
  /** The goal, and what else the player must know. */
  task(now: InPlay<View>, t: Translate): { readonly goal: string; readonly terms: string };
  /** A first hint at this plan, if there is one that gives less away than its first move, and the spot that it names. */
  nudge(view: View, plan: readonly string[], t: Translate): { readonly text: string; readonly spot: string } | null;
  /** Why a try has failed. */
  miss(now: InPlay<View>, t: Translate): string;
  /** Shows what the table hides and the puzzle does not. It lies over the other seat, which then takes no part. */
  faceUp?(now: InPlay<View>): ComponentChildren;
}
