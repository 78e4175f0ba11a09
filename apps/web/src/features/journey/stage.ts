import type { Seat } from '@skiptable/engine';
import type { MessageKey } from '../../i18n/keys.ts';
import type { Feat } from './trophy.ts';

/** What sets a stage's table apart, to be put into words. `skill` stands for the `name` of that opponent. */
export type Twist = { readonly key: MessageKey } & Readonly<Partial<Record<'count' | 'theirs' | 'skill', number>>>;

/** What a star asks besides the win: at least `count` of a feat, or with `atMost` no more. */
export interface Aim {
  readonly feat: Feat;
  readonly count: number;
  readonly atMost: boolean;
}

/** One stop on the road. The player has seat 0. */
export interface Stage {
  readonly seats: readonly Seat[];
  readonly twists: readonly Twist[];
  /** Whether one side starts ahead. */
  readonly handicap: boolean;
  /** For the second star and the third. */
  readonly aims: readonly Aim[];
  /** What to say before the deal, if its rules are not the player's own. Such a stage can be passed by. */
  readonly otherRules?: readonly MessageKey[];
  /** Its options, and the position that this seed lays out if it starts from one. */
  deal(seed: string): { readonly options: Readonly<Record<string, unknown>>; readonly position?: unknown };
}

/** A stage's aims, from the counts of two feats. Those among `limits` are to be kept low. */
export const aimsOf = (counts: readonly (readonly [Feat, number])[], limits: readonly Feat[]): Aim[] =>
  counts.map(([feat, count]) => ({ feat, count, atMost: limits.includes(feat) }));

/** How many play if they are more than two, and who starts if the player does not. */
export const seating = (seats: readonly Seat[], first: number): Twist[] => [
  ...(seats.length > 2 ? [{ key: 'journey.twist.players', count: seats.length } as const] : []),
  ...(first > 0 ? [{ key: 'journey.twist.theyStart', skill: seats[first]?.skill } as const] : []),
];
