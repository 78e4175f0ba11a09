import type { Colour } from '@skiptable/engine/skippity';

/** The tempting turns that a plan passes over. What is said of them is true of every one. */
export type Passed =
  /** Those that go on from where the plan stops, after its `captures` hops. */
  | { readonly instead: 'hop-on'; readonly captures: number }
  /** Those that complete a set. */
  | { readonly instead: 'set' }
  /** The longest, which take `length` skippers. */
  | { readonly instead: 'chain'; readonly length: number }
  /** Those that take a colour that the mover's next set lacks. */
  | { readonly instead: 'colour'; readonly wanted: Colour };

type Reason<Code, Params> = { readonly code: Code; readonly params: Readonly<Params> };

/** Why the Skippity bot plays a turn. `captures` counts the skippers that the plan takes. More codes may come. */
export type SkippityReason =
  | Reason<'forces-win', { captures: number }>
  | Reason<'avoids-set', Passed & { seat: number }>
  | Reason<'avoids-chain', Passed & { seat: number; chain: number }>
  | Reason<'avoids-colour', Passed & { seat: number; colour: Colour }>
  | Reason<'can-wait', Passed & { seat: number; colour: Colour }>
  | Reason<'no-nearer', Passed>
  | Reason<'takes-more', Passed & { most: number }>
  | Reason<'scarcer-first', Passed & { colour: Colour; left: number }>
  | Reason<'completes-set', { sets: number }>
  | Reason<'stops-short', { captures: number }>
  | Reason<'only-turn', { captures: number }>
  | Reason<'blocks-set', { seat: number }>
  | Reason<'long-chain', { captures: number }>
  | Reason<'needed-colour', { colour: Colour }>
  | Reason<'takes-theirs', { seat: number; colour: Colour; left: number }>
  | Reason<'leaves-no-chain', { seat: number; risky: number; turns: number }>
  | Reason<'later-set', { colour: Colour; set: number }>
  | Reason<'best-trade', { captures: number }>;
