import type { Card } from '@skiptable/engine/skip-bo';

type Reason<Code, Params> = { readonly code: Code; readonly params: Readonly<Params> };

/** A stock card that the mover may play. */
export interface Ours {
  stock: Card;
  owner: 'own' | 'partner';
}

/** A stock card of the next player's or their partner's, and how many cards would have to be built before it. */
export interface Theirs {
  seat: number;
  theirs: Card;
  gap: number;
}

type Flat<Params> = { [Name in keyof Params]: Params[Name] };

/** Why the Skip-Bo bot plays as it does. `builds` counts the cards that the plan builds. More codes may come. */
export type SkipBoReason =
  | Reason<'plays-stock', { card: Card }>
  | Reason<'builds-first', Flat<Ours & { builds: number }>>
  | Reason<'reaches-stock', { card: Card; builds: number }>
  | Reason<'partner-stock', { card: Card; builds: number }>
  | Reason<'draws-first', Flat<Ours>>
  | Reason<'draws-instead', Flat<Ours>>
  | Reason<'empties-hand', { builds: number }>
  | Reason<'restarts-pile', { builds: number }>
  | Reason<'stock-feeds', Flat<Ours & Theirs>>
  | Reason<'stock-costs-wild', Flat<Ours>>
  | Reason<'stock-waits', Flat<Ours & { draws: number }>>
  | Reason<'wild-waits', Flat<Ours>>
  | Reason<'blocks-stock', { seat: number; card: Card }>
  | Reason<'card-feeds', Flat<Theirs & { card: Card }>>
  | Reason<'card-frees', { card: Card; seat: number; theirs: Card }>
  | Reason<'card-for-run', Flat<Ours & { card: Card }>>
  | Reason<'card-no-help', Flat<Ours & { card: Card }>>
  | Reason<'nears-stock', Flat<Ours & { gap: number }>>
  | Reason<'frees-pile', { pile: number }>
  | Reason<'uncovers-card', { card: Card }>
  | Reason<'keeps-order', { card: Card; onto: Card }>
  | Reason<'saves-wild', Flat<Ours>>
  | Reason<'discards-twin', { card: Card }>
  | Reason<'covers-twin', { card: Card; onto: Card }>
  | Reason<'needed-last', { card: Card; gap: number }>
  | Reason<'starts-pile', { card: Card }>
  | Reason<'needed-sooner', { card: Card; onto: Card }>
  | Reason<'off-the-way', Flat<Ours & { card: Card }>>
  | Reason<'clears-cards', { builds: number }>
  | Reason<'spare-card', { card: Card }>
  | Reason<'ends-turn', { held: number }>;
