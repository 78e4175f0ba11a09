import type { Bot, Game } from '@skiptable/engine';

/** How one game is put into text. */
export interface TerminalGame<View = unknown, Event = unknown> {
  readonly game: Game<unknown, unknown, View, Event>;
  readonly bot: Bot<View>;
  readonly unit: string;
  /** How moves are written. */
  readonly notation: string;
  draw(view: View, names: readonly string[]): string;
  /** A remark on an event, where the move's text does not say it all. */
  remark(event: Event): string | null;
}
