import { gapTo, type Point } from './geometry.ts';
import type { Spot } from './table-game.ts';

/** What a person may do now. The table knows no rules: all of this comes from the engine's list. */
export interface Offer {
  readonly legal: readonly string[];
  readonly joint: string;
  /** The spot that stays picked, as in a chain. */
  readonly held: Spot | null;
}

export type Intent =
  | { readonly type: 'pick'; readonly spot: Spot | null }
  /** More than one move means that the player is asked which. */
  | { readonly type: 'move'; readonly moves: readonly string[] }
  | { readonly type: 'peek'; readonly seat: number }
  | { readonly type: 'insist' }
  | { readonly type: 'none' };

export const canMove = ({ legal, joint }: Offer, { source }: Spot) =>
  source !== undefined && legal.some((move) => move.startsWith(source + joint));

/** The legal moves from one spot to another. Several differ only in what follows an `=`. */
export function movesBetween({ legal, joint }: Offer, from: Spot, to: Spot): string[] {
  const text = `${from.source}${joint}${to.target}`;
  return legal.filter((move) => move === text || move.startsWith(`${text}=`));
}

/** Putting on a spot is always tried, so that a refusal comes with the engine's reason. */
export function put(offer: Offer, from: Spot, to: Spot | undefined): Intent {
  if (to?.target === undefined || to.id === from.id) return { type: 'none' };
  const moves = movesBetween(offer, from, to);
  return { type: 'move', moves: moves.length > 0 ? moves : [`${from.source}${offer.joint}${to.target}`] };
}

/** What a tap, a click or the Enter key on a spot means. */
export function press(offer: Offer, picked: Spot | null, spot: Spot): Intent {
  if (spot.peek !== undefined) return { type: 'peek', seat: spot.peek };
  if (spot.id === picked?.id) return offer.held ? { type: 'none' } : { type: 'pick', spot: null };
  if (picked && (spot.source === undefined || movesBetween(offer, picked, spot).length > 0)) {
    return put(offer, picked, spot);
  }
  if (spot.source === undefined) return { type: 'none' };
  return offer.held ? { type: 'insist' } : { type: 'pick', spot };
}

/** The spot that a drop at this point means: the one under it, or just beside it. Never "the nearest legal one". */
export function dropSpot(spots: readonly Spot[], point: Point): Spot | undefined {
  const [nearest] = spots.toSorted((a, b) => gapTo(a.rect, point) - gapTo(b.rect, point));
  return nearest && gapTo(nearest.rect, point) <= 16 ? nearest : undefined;
}

/** The same spot in a later list, if it still holds the same card or skipper. */
export const unchanged = (spot: Spot, later: readonly Spot[]) =>
  later.find(({ id, piece, card }) => id === spot.id && piece === spot.piece && card === spot.card);
