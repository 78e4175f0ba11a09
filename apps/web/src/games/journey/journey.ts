import type { GameRecord, Seat } from '@skiptable/engine';
import type { Picture } from '@skiptable/table';
import type { Named, Phrase } from './words/words.ts';

/** Something that can be counted, and that has a sentence to ask for it. */
export type Feat = Named<'goal'>;

/** How much of each thing a seat has done in a match. */
export type Feats = Readonly<Partial<Record<Feat, number>>>;

/** What a star asks besides the win: at least `count` of a feat, or with `atMost` no more. */
export interface Aim {
  readonly feat: Feat;
  readonly count: number;
  readonly atMost: boolean;
}

/** One stop on the road. The player has seat 0. */
export interface Stage {
  readonly seats: readonly Seat[];
  /** What sets its table apart. */
  readonly twists: readonly Phrase[];
  /** Whether one side starts ahead. */
  readonly handicap: boolean;
  /** For the second star and the third. */
  readonly aims: readonly Aim[];
  /** Its options, and the position that this seed lays out if it starts from one. */
  deal(seed: string): { readonly options: Readonly<Record<string, unknown>>; readonly position?: unknown };
}

/** A picture for a trophy's badge, by its name in `screens/trophies/badge.tsx`. */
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

/** It is won by `count` of a feat. Its `id` is stored, and so is the feat's name. */
export interface Trophy {
  readonly id: Named<'trophy'>;
  readonly feat: Feat;
  readonly count: number;
  readonly emblem: Emblem;
}

/** One game's part in the journey and the trophies. */
export interface Journey {
  readonly stages: readonly Stage[];
  readonly trophies: readonly Trophy[];
  /** Measures a match, finished or not. No two games give a feat the same name. */
  feats(record: GameRecord, seat: number): Feats;
  /** What a best score in the statistics proves. */
  provenBy?(bestScore: number): Feats;
  /** The back of a card, if the game has cards. */
  back?(): Picture;
}

/** A stage's aims, from the counts of two feats. Those among `limits` are to be kept low. */
export const aimsOf = (counts: readonly (readonly [Feat, number])[], limits: readonly Feat[]): Aim[] =>
  counts.map(([feat, count]) => ({ feat, count, atMost: limits.includes(feat) }));

/** How many play if they are more than two, and who starts if the player does not. */
export const seating = (seats: readonly Seat[], first: number): Phrase[] => [
  ...(seats.length > 2 ? [{ key: 'twist.players', count: seats.length } as const] : []),
  ...(first > 0 ? [{ key: 'twist.theyStart', skill: seats[first]?.skill } as const] : []),
];
