import type { ReadonlySignal } from '@preact/signals';
import type { GameRecord, Outcome, Seat, Standing } from '@skiptable/engine';
import type { Choice, Table, Update } from '@skiptable/machines';
import type { ComponentChildren } from 'preact';
import type { Kit } from '../kit/kit.ts';
import type { Profile } from '../profile/profile.ts';
import type { Save } from '../profile/saves.ts';
import type { Settings, Taps } from '../profile/settings.ts';
import type { Sound } from '../sound/synth.ts';
import type { Afar } from './online/afar.ts';
import type { Solving } from './puzzle/solving.ts';

/** Asks for a seat at a table. It is plain JSON, so that it can outlive a reload. */
export type Ticket = {
  /** A link or a host page asked for it, and not the player at the home screen. */
  readonly byLink?: boolean | undefined;
  /** The game whose road leads to this table. Back returns there. */
  readonly road?: string;
  /** The game whose list of puzzles leads to this table. Back returns there. */
  readonly list?: string | undefined;
} /** `link` is the address's query, when that is what asked for the game. */ & (
  | { readonly mode: 'free'; readonly choice: Choice; readonly link?: string | undefined }
  | { readonly mode: 'free'; readonly save: Save }
  | { readonly mode: 'daily'; readonly game: string; readonly date: string }
  /** A stage goes on where it was left, unless it is played `again`. One that comes `next` is introduced first. */
  | { readonly mode: 'journey'; readonly road: string; readonly stage: number; readonly how?: 'again' | 'next' }
  | { readonly mode: 'lesson'; readonly game: string }
  | { readonly mode: 'puzzle'; readonly game: string; readonly puzzle: string }
  | { readonly mode: 'online'; readonly choice: Choice }
  | { readonly mode: 'online'; readonly room: string }
);

/** The way back to an unfinished match. */
export const ticketTo = (save: Save): Ticket =>
  save.date ? { mode: 'daily', game: save.record.game, date: save.date } : { mode: 'free', save };

export const stageTicket = (road: string, stage: number, how?: 'again' | 'next'): Ticket => ({
  mode: 'journey',
  road,
  stage,
  how,
});

/** What the app lends a mode. */
export interface Services extends Kit {
  readonly profile: Profile;
  /** Whether the page can be seen, as far as the place tells. */
  readonly inSight: ReadonlySignal<boolean>;
  readonly sound: Sound;
  readonly afar: Afar;
  go(ticket: Ticket): void;
  /** Opens a finished match in the analysis, from this seat or with `null` as a spectator. */
  analyse(record: GameRecord, seat: number | null): void;
  goHome(): void;
  /** Leads to the screen before, as the browser's Back does. */
  goBack(): void;
  choose(settings: Partial<Settings>): void;
  /** Puts a room in the address, or takes it out. */
  setRoom(id: string | null): void;
}

/** A match whose last move has been made. */
export interface Finish {
  readonly record: GameRecord;
  readonly standing: Standing;
  readonly outcome: Outcome;
  /** Whether a person at this device is among the winners. */
  readonly won: boolean;
}

/** The people elsewhere, and what they add to each screen. */
export interface Company {
  /** Who sits where now. Names and people can change in the middle of a match. */
  readonly seats: readonly Seat[];
  lobby(): ComponentChildren;
  /** What the player must know whatever is on the screen: a lost connection, or that others are waiting. */
  banner(analysing: boolean): ComponentChildren;
  /** What lies on the seats' panels. `turn` is the one that the table shows. */
  overlay(panelOf: (seat: number) => HTMLElement, turn: number | undefined): ComponentChildren;
  /** Its buttons on the table. `onDialog` opens one of its dialogs, or with `null` closes it. */
  actions(onDialog: (dialog: ComponentChildren) => void): ComponentChildren;
  /** Its part of the menu. */
  menu(): ComponentChildren;
  /** What to say of a person who is not at the table, or `null` if they are. */
  absence(seat: number): string | null;
  /** Whether this player is making their own moves. If not, `advice` may say why. */
  readonly playing: boolean;
  readonly advice: string | null;
  /** What the score screen says in place of the table's own verdict, when something else has decided the match. */
  readonly ruling: { readonly headline: string; readonly reason: string } | null;
}

/** Why a match is being played. Nothing else in the app asks which mode it is. */
export interface Mode {
  /** Puts its match on the table. Returns what to call when the player leaves. */
  sit(table: Table): (() => void) | undefined;
  /** The way back to this match, as it stands. */
  ticket(record: GameRecord | null): Ticket;
  /** Whether there are undo and hints. */
  readonly aided: boolean;
  /** Whether a move takes two taps unless somebody says otherwise. Scripts rely on that in a game that a link starts. */
  readonly twoTaps?: boolean;
  /** Whether play stops while it is held. A room plays on. */
  readonly pauses: boolean;
  /** Whether the page round the game is told of the match. */
  readonly announced: boolean;
  /** Whether the match is kept among the finished games, if somebody here has played in it. */
  readonly kept?: boolean;
  /** The id under which the match counts in the statistics, if it does. */
  readonly countsAs?: string | undefined;
  /** The mode has set one side ahead, so that the result says nothing of the player's strength. */
  readonly handicap?: boolean;
  /** The same table with a fresh deal. A match that has this can also be shared while it goes on. */
  again?(record: GameRecord, finished: boolean): Ticket;
  save?(record: GameRecord, update: Update): void;
  finished?(finish: Finish): void;
  /** Moves for the computer's seats, in place of the bots. */
  think?(update: Update, signal: AbortSignal): Promise<readonly string[]>;
  /** The one move that the player may make now, and why. */
  guide?(update: Update): { readonly move: string; readonly text: string } | undefined;
  /** What the table says of the match, beside the round. */
  note?(): string | undefined;
  /** In place of the table's button for the rules. `onDialog` opens its dialog, or with `null` closes it. */
  help?(onDialog: (dialog: ComponentChildren) => void): ComponentChildren;
  /** A dialog that must come before an undo or a hint, if one must. It answers whether to go ahead. */
  beforeAid?(answer: (goAhead: boolean) => void): ComponentChildren;
  /** Its part of the menu. */
  menu?(): ComponentChildren;
  /** In place of the button that leads home, in the menu and on the score screen. */
  exit?(): ComponentChildren;
  /** What the match has earned, on the score screen. */
  earned?(): ComponentChildren;
  /** In place of the score screen. */
  ending?(): ComponentChildren;
  /** In place of the score screen's button for the next round, or for a rematch. */
  onward?(step: 'next' | 'rematch'): ComponentChildren;
  /** The puzzle on the table, once it has come. It has a screen of its own. */
  readonly solving?: ReadonlySignal<Solving | null>;
  readonly company?: ReadonlySignal<Company | null>;
}

/** What the player or a link has chosen outranks the mode. */
export const tapsIn = (mode: Pick<Mode, 'twoTaps'> | undefined, { taps }: Pick<Settings, 'taps'>): Taps =>
  taps ?? (mode?.twoTaps ? 'two' : 'one');
