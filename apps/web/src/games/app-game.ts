import type { Game, Plan } from '@skiptable/engine';
import type { Update } from '@skiptable/machines';
import type { Drawing, Picture } from '@skiptable/table';
import type { FunctionComponent } from 'preact';
import type { I18n, MessageKey, Translate } from '../i18n/translate.ts';
import type { Setup } from '../profile/setups.ts';

export interface SetupProps {
  readonly setup: Setup;
  onChange(setup: Setup): void;
}

export interface SideProps extends SetupProps {
  /** Opens "More" at the house rules. */
  onHouseRules(): void;
}

export interface MoreProps extends SetupProps {
  readonly names: readonly string[];
  /** The house rules were asked for, so they come into view. */
  readonly atHouseRules?: boolean;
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
  readonly rules: readonly RulesPage[];
  readonly lesson: Lesson;
  /** The options of the daily deal. */
  readonly daily: Readonly<Record<string, unknown>>;
  /** The game's own choices: those on its card at home, and those under "More". */
  readonly MainOptions: FunctionComponent<SetupProps>;
  /** A small one, beside the card's summary. */
  readonly SideOption?: FunctionComponent<SideProps>;
  readonly MoreOptions?: FunctionComponent<MoreProps>;
  /** The house rules of a setup that its card does not show otherwise, as sentences. */
  houseRules?(setup: Setup, t: Translate): string[];
  /** Which of a setup's options go along to a new online room; by default all. */
  forRoom?(options: Setup['options']): Setup['options'];
  /** For an option, those that outrank it. */
  readonly finer?: Readonly<Record<string, readonly string[]>>;
  partnerOf?(view: View, seat: number): number | null;
  /** A bot's reason in words. */
  reason(reason: NonNullable<Plan['reason']>, i18n: I18n): string;
  /** The word for points, by their `count`. */
  readonly unit: MessageKey;
  /** Why the round ended as it did. */
  verdict(update: Update<View, Event>, t: Translate): string;
  /** Orders seats that are level on points, on the score screen: the higher first. */
  tieBreak(view: View, seat: number): number;
  /** What a seat was left with, on the score screen. */
  remains(view: View, seat: number, t: Translate): { readonly text: string; readonly picture?: Picture };
}
