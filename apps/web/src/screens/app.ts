import type { ReadonlySignal } from '@preact/signals';
import type { GameRecord } from '@skiptable/engine';
import type { Match, Table, TableSnapshot, Update } from '@skiptable/machines';
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Ask } from '../bots/ask.ts';
import type { Mode, Services } from '../modes/mode.ts';

/** A finished game that is being looked at again. `seat` is the viewer's own, or `null` if they watched, where the record alone does not tell. */
export interface Viewing {
  readonly record: GameRecord;
  readonly seat?: number | null;
}

/**
 * Who can hold play: the player with the menu, another dialog, a break for an advert, or the place. The place's `page`
 * hold is a pause that the player can end, and its `host` hold freezes the game.
 */
export type Hold = 'player' | 'dialog' | 'advert' | 'page' | 'host';

/** What a screen can tell the app's chart. */
export type ScreenEvent =
  | { readonly type: 'back' | 'statistics' | 'trophies' | 'next' | 'pause' | 'resume' }
  | { readonly type: 'journey' | 'puzzles'; readonly game: string }
  | { readonly type: 'look'; readonly viewing: Viewing }
  | { readonly type: 'hold' | 'release'; readonly by: Hold };

/** An update that the machine waits to have shown. */
export interface Animation {
  readonly update: Update;
  done(shown: Promise<void>): void;
}

/** A stay at one table, in one mode. In a room it can last several matches. */
export interface Sitting {
  readonly mode: Mode;
  readonly table: Table;
  readonly snapshot: ReadonlySignal<TableSnapshot>;
  readonly animation: ReadonlySignal<Animation | null>;
}

/** The app, as the screens see it. */
export interface App extends Services {
  readonly ask: Ask;
  /** Whether the music is switched on. */
  readonly music: ReadonlySignal<boolean>;
  readonly holds: ReadonlySignal<readonly Hold[]>;
  /** The trophies that the match on the table has won, for its score screen. */
  readonly news: ReadonlySignal<ComponentChildren>;
  /** How long the score screen counts, in milliseconds. */
  tallyTime(): number;
  send(event: ScreenEvent): void;
  /** Opens a file: a finished game in the analysis, any other to play on, and progress to merge. */
  open(read: () => Promise<Uint8Array>): Promise<void>;
}

/** The match on the table, with those who sit at it now. */
export function asSeated({ mode }: Sitting, match: Match): Match {
  const seats = mode.company?.value?.seats;
  return seats?.length === match.seats.length ? { ...match, seats } : match;
}

export const AppContext = createContext<App | null>(null);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error('A screen is rendered outside the shell');
  return app;
}
