import type { FunctionComponent } from 'preact';
import type { MoreProps, SetupProps } from './app-game.ts';

export interface UsualProps extends SetupProps {
  /** The game's question is still to be asked, so no answer shows as chosen. */
  readonly unanswered?: boolean;
}

/** A game's own choices: those that most people make, and those that are folded away. */
export interface GameOptions {
  readonly Usual?: FunctionComponent<UsualProps>;
  readonly More?: FunctionComponent<MoreProps>;
  /** Those of `More` that hold whoever sits where, for an event. */
  readonly RulePoints?: FunctionComponent<SetupProps>;
  /** Whether a setup uses any of `More`. */
  usesMore?(setup: SetupProps['setup']): boolean;
}

const FOUND = import.meta.glob<GameOptions>('./*/options.tsx', { eager: true, import: 'options' });

/** They are no part of its `AppGame`, since neither the home screen nor the table needs them. */
export const optionsOf = (game: string): GameOptions => FOUND[`./${game}/options.tsx`] ?? {};
