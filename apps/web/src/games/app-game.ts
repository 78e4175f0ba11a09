import type { Game } from '@skiptable/engine';
import type { Update } from '@skiptable/machines';
import type { MessageKey } from '../i18n/keys.ts';
import type { Translate } from '../i18n/translate.ts';
import type { Setup } from '../profile/setups.ts';
import type { BotSetup } from './bots/search.ts';

export interface SetupProps {
  readonly setup: Setup;
  onChange(setup: Setup): void;
}

export interface MoreProps extends SetupProps {
  readonly names: readonly string[];
  /** Two seats change places. */
  onSwap(one: number, other: number): void;
}

/** The one option that a player is asked about, before their first real game. */
interface Question {
  readonly option: string;
  readonly title: MessageKey;
  readonly answers: readonly { value: string; name: MessageKey; line: MessageKey }[];
}

/** All that the app knows about one game. With no type arguments it stands for any of them. */
export interface AppGame<View = unknown, Event = unknown> {
  readonly game: Game<unknown, unknown, View, Event>;
  readonly blurb: MessageKey;
  /** Its card on the home screen shades from the first to the second. Light text lies on both. */
  readonly colours: readonly [string, string];
  /** How much a step of skill tells: the logarithm of the odds that an opponent beats the one below. */
  readonly skillSlope: number;
  /** Its bot: in a worker, or on the page where there can be none. Each game has its own, so that neither waits for the other's. */
  readonly bot: { startWorker(): Worker; load(): Promise<{ readonly bot: BotSetup }> };
  /** The options of a short, even game for two. */
  readonly shortGame: Readonly<Record<string, unknown>>;
  /** Those of a newcomer's first games. */
  readonly firstGame: Readonly<Record<string, unknown>>;
  readonly question?: Question;
  /** A setup's options in a few words each, for its card at home. */
  inBrief(setup: Setup, t: Translate): string[];

  /** For an option, those that outrank it. */
  readonly finer?: Readonly<Record<string, readonly string[]>>;
  partnerOf?(view: View, seat: number): number | null;
  /** Whether the last move was one for its player to cheer at. It goes by what everybody has seen. */
  isBigMove(update: Pick<Update<View, Event>, 'events' | 'last'>): boolean;
  /** The word for points, by their `count`. */
  readonly unit: MessageKey;
  /** Why the round ended as it did. */
  verdict(update: Update<View, Event>, t: Translate): string;
  /** Orders seats that are level on points, on the score screen: the higher first. */
  tieBreak(view: View, seat: number): number;
  /** What a seat was left with, on the score screen. */
  remains(view: View, seat: number, t: Translate): string;
}
