import type { Cue, Drawing } from './drawing.ts';
import type { Presses } from './presses/presses.ts';
import type { Theme } from './theme/theme.ts';
import type { TextOptions } from './words.ts';

/** What to put on the table. An update of the engine, the machines or an online room is one as it is. */
export interface Showing<View = unknown, Event = unknown> {
  /** The table as `seat` sees it, after the events. */
  readonly view: View;
  /** Whose view it is. Without it, a spectator's. */
  readonly seat?: number | null | undefined;
  /** The texts of the moves that can be made. Without it, the table is only a picture. */
  readonly legal?: readonly string[] | undefined;
  /** A deal, or what has happened since the view before. Events that do not lead from there to here are skipped. */
  readonly events?: readonly Event[] | undefined;
  /** The latest turn so far. It leaves a trail or a recap, and the pitch of a chain follows it. */
  readonly last?: { readonly seat: number; readonly moves: readonly string[] } | null | undefined;
  /** Once the round has one, no seat is shown as being to move. */
  readonly outcome?: object | null | undefined;
  /** The seat at the bottom. Without it, `seat`. */
  readonly near?: number | undefined;
  /** The view hides nothing, so every hand is spread out to be read. */
  readonly faceUp?: boolean | undefined;
}

export interface Plate {
  readonly name: string;
  /** Small print, such as a level or points. */
  readonly note?: string | undefined;
  /** The URL of a round picture, shown in place of the initial. */
  readonly face?: string | undefined;
  /** A short line, shown in a bubble by the face for as long as it is set. */
  readonly says?: string | undefined;
  /** Whether its panel is lit. Without it, the mover's is. */
  readonly active?: boolean | undefined;
  /** Whether a player who is elsewhere is connected. */
  readonly presence?: 'here' | 'absent' | undefined;
}

interface Prompt {
  readonly text: string;
  readonly tone?: 'advice' | 'quiet' | undefined;
  /** The URL of a picture of whoever says it. The line then gets more room. */
  readonly face?: string | undefined;
}

/** What can be given to `mountTable`, and changed later with `set`. */
export interface TableSettings extends TextOptions {
  /** A legal move was made. The table stays as it is until it is shown the result. */
  onMove?(move: string): void;
  /** A move that is not legal was tried. Without this, the table says that it is not allowed. */
  onRefuse?(move: string): void;
  /** A press has finished an animation. */
  onHurry?(): void;
  /** One of the table's own dialogs has opened, which `close` closes; or with `null`, it has closed. */
  onDialog?(close: (() => void) | null): void;
  /** A sound is due during the next `ms`. The signal aborts if the animation is cut short. */
  onCue?(cue: Cue, ms: number, signal: AbortSignal): void;
  /** Any parts of a theme. With `set`, it replaces the whole of the one before. */
  readonly theme?: Partial<Theme> | undefined;
  /** Multiplies the length of every animation: 1 by default, and 0 for none. */
  readonly pace?: number | undefined;
  /** With `'one'`, a tap makes a move whose place is obvious. The default is `'two'`: pick, then put. */
  readonly taps?: 'one' | 'two' | undefined;
  /** With `'large'`, dark numerals fill white cards, the table is plain, and a small board can be magnified. */
  readonly print?: 'normal' | 'large' | undefined;
  /** Squares of the board. Only the part that holds them is shown. */
  readonly closeUp?: readonly string[] | undefined;
  /** A finger taps out the first of the `arrows`. */
  readonly finger?: boolean | undefined;
  /** The moves of one turn from the view that is shown. Each is drawn, and several are numbered. */
  readonly arrows?: readonly string[] | undefined;
  /** A second turn from that view, such as the one that was played: dashed, with square numbers, beneath `arrows`. */
  readonly playedArrows?: readonly string[] | undefined;
  readonly seats?: readonly Plate[] | undefined;
  /** In place of the table's own line of guidance. */
  readonly prompt?: Prompt | undefined;
  /** The title shows where there is room, and the note always. */
  readonly heading?: { readonly title: string; readonly note?: string | undefined } | undefined;
  /** `false` leaves out the buttons that end a turn, as for somebody who only watches. */
  readonly endButton?: boolean | undefined;
  /** The table takes no input, as under a dialog of the page. */
  readonly covered?: boolean | undefined;
  /** The table takes the keyboard whenever nothing else has it. */
  readonly autofocus?: boolean | undefined;
}

export interface MountOptions<View, Event> extends TableSettings {
  readonly drawing: Drawing<View, Event>;
  /** The page's own guard, if it watches an element round the table. */
  readonly presses?: Presses | undefined;
}
