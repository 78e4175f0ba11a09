import { gapTo, type Point } from '../art/geometry.ts';
import type { LegalWay, Spot, Turn } from '../drawing.ts';

export type Intent =
  | { readonly type: 'pick'; readonly spot: Spot | null }
  /** More than one way means that the player is asked which. */
  | { readonly type: 'move'; readonly ways: readonly LegalWay[] }
  /** A move that is not legal. The host is told, so that the reason can be the engine's. */
  | { readonly type: 'refuse'; readonly source: string; readonly target: string }
  | { readonly type: 'peek'; readonly seat: number }
  | { readonly type: 'none' };

/** How far beside a spot a drop still means it. */
const REACH = 16;

export const waysBetween = (ways: readonly LegalWay[], from: Spot, to: Spot) =>
  ways.filter(({ source, target }) => source === from.source && target === to.target);

export function put({ ways }: Turn, from: Spot, to: Spot): Intent {
  if (from.source === undefined || to.target === undefined || to.id === from.id) return { type: 'none' };
  const found = waysBetween(ways, from, to);
  return found.length > 0 ? { type: 'move', ways: found } : { type: 'refuse', source: from.source, target: to.target };
}

/** Another piece is tried while one is held. */
export const refuseOtherPiece = ({ source = '', target = source }: Spot): Intent => ({
  type: 'refuse',
  source,
  target,
});

/** Whether quick play makes a move of a tap on this spot. It does not where the tap could be putting down what is picked. */
export function takesOneTap({ oneTap, careful, held, picked, ways }: Turn, spot: Spot): boolean {
  if (!oneTap.has(spot.id) || careful || held) return false;
  const canMove = picked !== null && ways.some(({ source }) => source === picked.source);
  return !canMove || (spot.source !== undefined && waysBetween(ways, picked, spot).length === 0);
}

/** What a tap, a click or the Enter key on a spot means. `turn` is `null` while no move can be made. */
export function press(turn: Turn | null, spot: Spot): Intent {
  const look: Intent = spot.peek === undefined ? { type: 'none' } : { type: 'peek', seat: spot.peek };
  if (!turn) return look;
  const { picked, held, ways } = turn;
  if (spot.id === picked?.id) return held ? { type: 'none' } : { type: 'pick', spot: null };
  if (spot.source === undefined && spot.target === undefined) return look;
  if (picked && (spot.source === undefined || waysBetween(ways, picked, spot).length > 0))
    return put(turn, picked, spot);
  if (spot.source === undefined) return { type: 'none' };
  return held ? refuseOtherPiece(spot) : { type: 'pick', spot };
}

/** The spot that a drop at this point means: the one under it, or just beside it. Never "the nearest legal one". */
export function dropSpot(spots: readonly Spot[], point: Point): Spot | undefined {
  const [nearest] = spots.toSorted((a, b) => gapTo(a.rect, point) - gapTo(b.rect, point));
  return nearest && gapTo(nearest.rect, point) <= REACH ? nearest : undefined;
}

/** The same spot in a later list, if it still holds the same card or skipper. */
export const unchanged = (spot: Spot, later: readonly Spot[]) =>
  later.find(({ id, piece, card }) => id === spot.id && piece === spot.piece && card === spot.card);
