import { around, type Point, type Rect } from '../art/geometry.ts';
import type { SeatLayout } from '../drawing.ts';
import { TALL } from './art.ts';

/** The centre and width of a card. */
export interface Place extends Point {
  readonly w: number;
}

export interface SeatPlaces extends SeatLayout {
  readonly stock: Place;
  /** The bottom card of each pile. */
  readonly discards: readonly Place[];
  /** How far below that a pile's top card may lie. */
  readonly drop: number;
  /** The middle of the fan. `shown` is false where there is no room to draw it. */
  readonly hand: Place & { readonly step: number; readonly shown: boolean; readonly straight?: boolean };
  /** A place for each card of a hand that lies in rows, and not in a fan. */
  readonly handPlaces?: readonly Place[];
}

export const cardRect = (place: Place) => around(place, place.w, place.w * TALL);

export const four = (x: number, y: number, w: number, pitch: number): Place[] =>
  [0, 1, 2, 3].map((i) => ({ x: x + i * pitch, y, w: Math.floor(w) }));

/** Left free beside a stock, for its count. */
export const BADGE_ROOM = 17;

/** A stock and four discard piles across an area, with the piles cascading into what height is left. */
export function pileRow(area: Rect, most: number) {
  const w = Math.floor(Math.min(most, (area.w - BADGE_ROOM) / 5.2, area.h / TALL));
  const pitch = Math.min(w * 1.2, (area.w - w - BADGE_ROOM) / 4);
  const small = Math.min(w, pitch * 0.92);
  const spare = Math.max(0, area.w - w - BADGE_ROOM - 4 * pitch);
  const left = area.x + spare * 0.25;
  return {
    stock: { x: left + w / 2, y: area.y + (w * TALL) / 2, w },
    discards: four(area.x + area.w - spare * 0.25 - small / 2 - 3 * pitch, area.y + (small * TALL) / 2, small, pitch),
    drop: area.h - small * TALL,
  };
}
