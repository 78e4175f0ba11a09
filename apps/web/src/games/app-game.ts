import type { Game } from '@skiptable/engine';
import type { Update } from '@skiptable/machines';
import type { Drawing, Picture } from '@skiptable/table';
import type { FunctionComponent } from 'preact';
import type { MessageKey, Translate } from '../i18n/translate.ts';
import type { Setup } from '../profile/setups.ts';

export interface SetupProps {
  readonly setup: Setup;
  onChange(setup: Setup): void;
}

export interface MoreProps extends SetupProps {
  readonly names: readonly string[];
  /** Two seats change places. */
  onSwap(one: number, other: number): void;
}

/** A short game on a set position. A step with nothing to `say` is the computer's. */
export interface Lesson {
  readonly position: unknown;
  readonly options?: Readonly<Record<string, unknown>>;
  readonly steps: readonly { readonly move: string; readonly say?: MessageKey }[];
  readonly closing: MessageKey;
}

export interface RulesPage {
  readonly title: MessageKey;
  readonly lines: readonly MessageKey[];
  picture?(): Picture;
}

/** All that the app knows about one game. With no type arguments it stands for any of them. */
export interface AppGame<View = unknown, Event = unknown> {
  readonly game: Game<unknown, unknown, View, Event>;
  readonly drawing: Drawing<View, Event>;
  readonly blurb: MessageKey;
  cover(): Picture;
  /** Its card on the home screen shades from the first to the second. Light text lies on both. */
  readonly colours: readonly [string, string];
  /** How much a step of skill tells: the logarithm of the odds that an opponent beats the one below. */
  readonly steepness: number;
  readonly rules: readonly RulesPage[];
  readonly lesson: Lesson;
  /** The options of the daily deal. */
  readonly daily: Readonly<Record<string, unknown>>;
  /** The game's own choices. */
  readonly MoreOptions?: FunctionComponent<MoreProps>;
  /** A setup's options in a few words each, for its card at home. */
  inBrief(setup: Setup, t: Translate): string[];
  /** Which of a setup's options go along to a new online room; by default all. */
  forRoom?(options: Setup['options']): Setup['options'];
  /** For an option, those that outrank it. */
  readonly finer?: Readonly<Record<string, readonly string[]>>;
  partnerOf?(view: View, seat: number): number | null;
  /** Whether the last move was one for its player to cheer at. It goes by what everybody has seen. */
  isCoup(update: Pick<Update<View, Event>, 'events' | 'last'>): boolean;
  /** The word for points, by their `count`. */
  readonly unit: MessageKey;
  /** Why the round ended as it did. */
  verdict(update: Update<View, Event>, t: Translate): string;
  /** Orders seats that are level on points, on the score screen: the higher first. */
  tieBreak(view: View, seat: number): number;
  /** What a seat was left with, on the score screen. */
  remains(view: View, seat: number, t: Translate): { readonly text: string; readonly picture?: Picture };
}
