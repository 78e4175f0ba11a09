import type { FunctionComponent } from 'preact';
import type { MoreProps, SetupProps } from './app-game.ts';

/** A game's own choices: those that most people make, and those that are folded away. */
export interface GameOptions {
  /** While the game's question is `unanswered`, no answer shows as chosen. */
  readonly Usual?: FunctionComponent<SetupProps & { readonly unanswered?: boolean }>;
  readonly More?: FunctionComponent<MoreProps>;
  /** Whether a setup uses any of `More`. */
  usesMore?(setup: SetupProps['setup']): boolean;
}

const FOUND = import.meta.glob<GameOptions>('./*/options.tsx', { eager: true, import: 'options' });

/** They are no part of its `AppGame`, since neither the home screen nor the table needs them. */
export const optionsOf = (game: string): GameOptions => FOUND[`./${game}/options.tsx`] ?? {};
