import type { Plan as BotPlan, Game, Seat } from '@skiptable/engine';
import type { Update } from '@skiptable/machines';
import type { ComponentChildren } from 'preact';
import type { MessageKey } from '../i18n/translate.ts';
import type { Cue } from '../sound/cue.ts';
import type { Point, Rect, Size } from './geometry.ts';
import type { Sprite } from './sprite.ts';

/** What is laid out: a view, in a size, with one seat nearest the player. */
export interface Scene<View = unknown> {
  readonly view: View;
  readonly size: Size;
  /** Whose view it is; `null` for a spectator's. */
  readonly viewer: number | null;
  readonly near: number;
  /** A replay, in which nothing is hidden. */
  readonly faceUp?: boolean | undefined;
}

export interface SeatLayout {
  readonly panel: Rect;
  /** The name, with the level or the points. Its height decides how much fits. */
  readonly label: Rect;
}

export interface Layout {
  readonly menu: Rect;
  readonly help: Rect;
  readonly prompt: Rect;
  readonly actions: Rect;
  /** The game's title or the round, where there is room. */
  readonly heading?: Rect;
  readonly seats: readonly SeatLayout[];
  readonly captions?: readonly { readonly text: string; readonly rect: Rect }[];
}

/** A place on the table that can be pressed. */
export interface Spot {
  readonly id: string;
  /** Its `data-spot`. */
  readonly name: string;
  readonly rect: Rect;
  /** What a screen reader says. */
  readonly label: string;
  readonly piece?: string | undefined;
  readonly card?: string | undefined;
  /** How a move from here is written; absent if there is nothing to pick up. */
  readonly source?: string | undefined;
  /** How a move to here is written. */
  readonly target?: string | undefined;
  /** The seat whose piles a press opens for a closer look. */
  readonly peek?: number;
}

/** What is highlighted, by spot id. */
export interface Marks {
  readonly movable: ReadonlySet<string>;
  readonly targets: ReadonlySet<string>;
  readonly picked: string | null;
  /** Where the picked thing is being dragged. */
  readonly drag: Point | null;
  /** The moves of the latest turn. */
  readonly trail: readonly string[];
}

/** One event, between the pictures before and after it. */
export interface Shot<View, Plan extends Layout> {
  readonly before: View;
  readonly after: View;
  readonly layout: Plan;
  readonly from: readonly Sprite[];
  readonly to: readonly Sprite[];
  picture(view: View): readonly Sprite[];
}

/** An animation, as a pure function of its progress from 0 to 1. */
export interface Clip {
  readonly ms: number;
  frame(t: number): readonly Sprite[];
}

/** A table as it is chosen at home. */
export interface Setup {
  readonly seats: readonly Seat[];
  readonly options: Readonly<Record<string, unknown>>;
  readonly target?: number | undefined;
}

export interface SetupProps {
  readonly setup: Setup;
  onChange(setup: Setup): void;
}

/** A short game on a set position. A step with nothing to `say` is the computer's. */
export interface Lesson {
  readonly position: unknown;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly steps: readonly { readonly move: string; readonly say?: MessageKey }[];
  readonly closing: MessageKey;
}

/** One part of the rules, with a picture 300 by 110. */
export interface RulesPage {
  readonly title: string;
  readonly lines: readonly string[];
  readonly picture?: readonly Sprite[];
}

/** All that the app knows about one game. With no type arguments it stands for any of them. */
export interface TableGame<View = unknown, Event = unknown, Plan extends Layout = Layout> {
  readonly game: Game<unknown, unknown, View, Event>;
  /** What stands between source and target in a move's text. */
  readonly joint: string;
  /** Which legal moves earn their source a highlight; all of them by default. */
  notable?(move: string): boolean;
  applyEvent(view: View, event: Event): View;
  layout(scene: Scene<View>): Plan;
  spots(scene: Scene<View>, layout: Plan, names: readonly string[]): Spot[];
  picture(scene: Scene<View>, layout: Plan, marks: Marks): Sprite[];
  clip(event: Event, shot: Shot<View, Plan>): Clip | null;
  /** `nth` counts the moves of the turn, this one included. */
  sound(event: Event, nth: number): Cue | null;
  /** An event in words, for screen readers and the replay. */
  announce(event: Event, names: readonly string[]): string | null;
  /** A hinted move in words. */
  describe(move: string): string;
  /** A bot's reason in words. */
  reason(reason: NonNullable<BotPlan['reason']>): string;
  /** The spot that stays picked, whatever the player does. */
  held?(view: View): string | null;
  /** One line that says what to do now. */
  prompt(view: View, picked: Spot | null, marks: Marks, legal: readonly string[]): string;
  /** A figure beside a seat's name. */
  score?(view: View, seat: number): { readonly value: number; readonly unit: string; readonly spoken: string };
  /** The word for this many points on the score screen. */
  unit(count: number): string;
  /** Why the round ended as it did. */
  verdict(update: Update<View, Event>): string;
  /** Orders seats that are level on points, on the score screen: the higher first. */
  tieBreak(view: View, seat: number): number;
  /** What a seat was left with, on the score screen. */
  remains(view: View, seat: number): ComponentChildren;
  /** All of a seat's piles, spread out. */
  piles?(view: View, seat: number): ComponentChildren;
  rules(): readonly RulesPage[];
  readonly lesson: Lesson;
  /** The options of the daily deal. */
  readonly daily: Readonly<Record<string, unknown>>;
  blurb(): string;
  /** A picture of the game, 400 by 180. */
  cover(): Sprite[];
  /** The game's own choices: those on its card at home, and those under "More". */
  mainOptions(props: SetupProps): ComponentChildren;
  moreOptions?(props: SetupProps): ComponentChildren;
}
