import type { GameRecord } from '@skiptable/engine';
import type { Choice } from '@skiptable/machines';
import { newId } from '../profile/ids.ts';
import type { Label, Save } from '../profile/saves.ts';
import type { Setup } from '../profile/setups.ts';

/** A match as a route carries it over a reload. It is `saved` if the store had it as it is here. */
export interface Carried {
  readonly record?: GameRecord | null;
  readonly saved?: boolean;
}

/**
 * What each route holds beside its name, as plain JSON. These are the routes that one feature offers and others lead
 * to. A feature adds those that only it uses in its `index`.
 */
export interface Routes {
  /** An ordinary game at this device: a new deal, or a record to play on from. `label` is what it is saved under. */
  game: { label: Label } & ({ choice: Choice } | (Carried & { record: GameRecord }));
  /** With `together`, it sets up a table of people who pass this device round. */
  setup: { game: string; together?: boolean };
  /** A game's one question. It leads on to a new game or room with the answer among its options, or else back. */
  question: { game: string; next?: NewTable };
  /** A game's journey, with a `stage` chosen. */
  road: { game: string; stage?: number };
  unfinished: { game: string };
  /**
   * A room to join, maybe with the token of a `seat` from a private link; or one to open, maybe to `invite` a person to.
   * With `screen`, this device is the table that everybody looks at.
   */
  room: { screen?: true | undefined } & (
    | { room: string; seat?: string | undefined }
    | { choice: Choice; turnSeconds?: number | null; grows?: true; invite?: string }
  );
  /** An event's standings and tables, maybe with the token of a private link. A `screen` only shows them. */
  event: { event: string; seat?: string | undefined; screen?: true | undefined };
  /** A record as a link holds it. */
  link: { packed: string };
  /** `seat` is the viewer's own, or `null` if they watched. Without it, the viewer's finished games tell. */
  analysis: { record: GameRecord; seat?: number | null | undefined };
}

/** A place in the app. The home screen lies under all of them. */
export type Route<Name extends keyof Routes = keyof Routes> = {
  [N in Name]: Readonly<{ name: N } & Routes[N]>;
}[Name];

type AfterQuestion = Exclude<keyof Routes, 'question'>;

/** A route that deals a new game. */
export type NewTable = Extract<Route<AfterQuestion>, { choice: Choice }>;

/** A new game. `link` is the address's query if that asked for it, and `byLink` says that a host page did. */
export const newGame = (choice: Choice, source: Pick<Label, 'link' | 'byLink' | 'players'> = {}) => ({
  name: 'game' as const,
  label: { id: newId(), ...source, shared: choice.position ? true : undefined },
  choice,
});

export const gameOfSetup = (game: string, { seats, options, target }: Setup) =>
  newGame({ game, seats, options, target });

export const savedGame = ({ label, record }: Pick<Save, 'label' | 'record'>): Route<'game'> => ({
  name: 'game',
  label,
  record,
});

/** A game that was not dealt here, and so counts for nothing. A finished one opens in the analysis. */
export const sharedGame = ({ record, finished }: { record: GameRecord; finished: boolean }): Route =>
  finished ? { name: 'analysis', record } : { name: 'game', label: { id: newId(), shared: true, kept: true }, record };
