import type { GameRecord } from '@skiptable/engine';
import type { KeysAfter } from '../../i18n/keys.ts';

/** Something that can be counted, and that has a sentence to ask for it. */
export type Feat = KeysAfter<'journey.goal'>;

/** How much of each thing a seat has done in a match. */
export type Feats = Readonly<Partial<Record<Feat, number>>>;

/** A picture for a trophy's badge, by its name in `trophies/badge.tsx`. */
export type Emblem =
  | 'arrow'
  | 'bolt'
  | 'broom'
  | 'calendar'
  | 'cards'
  | 'chain'
  | 'crowd'
  | 'crown'
  | 'cup'
  | 'flag'
  | 'flame'
  | 'loop'
  | 'medal'
  | 'moon'
  | 'owl'
  | 'pair'
  | 'paw'
  | 'rainbow'
  | 'sprout'
  | 'stack'
  | 'star';

/** It is won by `count` of a feat. The feat's name is stored. */
export interface Trophy {
  readonly id: KeysAfter<'journey.trophy'>;
  readonly feat: Feat;
  readonly count: number;
  readonly emblem: Emblem;
}

/** What can be won in one game. */
export interface GameTrophies {
  readonly list: readonly Trophy[];
  /** Measures a match, finished or not. No two games give a feat the same name. */
  feats(record: GameRecord, seat: number): Feats;
  /** What a best score in the statistics proves. */
  provenBy?(bestScore: number): Feats;
}
