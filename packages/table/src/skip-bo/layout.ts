import type { SkipBoPosition } from '@skiptable/engine/skip-bo';
import { around, at, centre, inset, type Point, type Rect, rect } from '../art/geometry.ts';
import type { Layout, Scene, SeatLayout } from '../drawing.ts';
import { faceAndLabel, withHeading } from '../layout.ts';
import { STRIP, TALL, TINY } from './art.ts';
import { regions } from './regions.ts';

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
  readonly hand: Place & { readonly step: number; readonly shown: boolean };
}

export interface SkipBoLayout extends Layout {
  readonly near: number;
  readonly draw: Place;
  readonly builds: readonly Place[];
  readonly seats: readonly SeatPlaces[];
}

export const cardRect = (place: Place) => around(place, place.w, place.w * TALL);

const four = (x: number, y: number, w: number, pitch: number): Place[] =>
  [0, 1, 2, 3].map((i) => ({ x: x + i * pitch, y, w: Math.floor(w) }));

/** Left free beside a stock, for its count. */
const BADGE_ROOM = 17;

/** A stock and four discard piles across an area, with the piles cascading into what height is left. */
function pileRow(area: Rect, most: number) {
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

function rivalIn(panel: Rect, faceUp = false): SeatPlaces {
  const inner = inset(panel, panel.w < 240 ? 7 : 12, panel.h < 100 ? 4 : 9);
  // A narrow panel's cards are as wide as fits, which leaves the height for a second line.
  const lines = panel.w < 240 && panel.h >= 62 ? 25 : 19;
  const labelHeight = panel.h < 130 ? (panel.h < 62 ? 16 : lines) : 38;
  const gap = labelHeight + (labelHeight < 30 ? 1 : 4);
  const nameWidth = Math.min(130, inner.w * 0.32);
  const beside = rect(inner.x + nameWidth, inner.y + 1, inner.w - nameWidth, inner.h - 4);
  const below = rect(inner.x, inner.y + gap, inner.w, inner.h - gap - 1);
  const [row, stacked] = [pileRow(beside, 62), pileRow(below, Math.min(62, Math.max(40, below.h / (TALL + STRIP))))];
  if (!faceUp && panel.w > 230 && row.stock.w > stacked.stock.w * 1.1) {
    const label = rect(inner.x, centre(inner).y - 19, nameWidth - 6, 38);
    return {
      panel,
      ...faceAndLabel(label),
      ...row,
      hand: { x: label.x + 16, y: centre(label).y, w: 20, step: 0, shown: false },
    };
  }
  // A face-up hand is spread out, so that each card can be read.
  const w = faceUp
    ? Math.floor(Math.min(30, labelHeight / 1.3, inner.w / 9))
    : labelHeight < 30
      ? panel.w < 240
        ? 9
        : 12
      : 22;
  const step = w * (faceUp ? 1.08 : 0.56);
  const hand = { x: inner.x + inner.w - 2 * step - w * 0.6, y: inner.y + labelHeight / 2 - 1, w, step, shown: true };
  return {
    panel,
    ...faceAndLabel(rect(inner.x, inner.y, inner.w - 4 * step - w * 1.3, labelHeight)),
    ...stacked,
    hand,
  };
}

/** Stock, hand and discard piles side by side. */
function ownAcross(panel: Rect): SeatPlaces {
  const roomy = panel.h > 200;
  const inner = inset(panel, roomy ? 24 : 10, roomy ? 14 : 7);
  const label = rect(inner.x, inner.y, Math.min(roomy ? 280 : 400, inner.w * 0.56), roomy ? 38 : 20);
  const cards = inner.h - label.h - (roomy ? 24 : 8);
  const w = Math.floor(Math.min(116, inner.w / 9.5, cards / (TALL + 0.1)));
  const x = inner.x + Math.max(0, inner.w - w * 11.4) / 2;
  const right = 2 * centre(inner).x - x;
  const y = inner.y + label.h + 2 + cards / 2;
  const small = w * 0.88;
  const pitch = Math.min(small * 1.18, (right - x) * 0.105);
  const discards = four(right - small / 2 - 3 * pitch, inner.y + 2 + (small * TALL) / 2, small, pitch);
  const [from, to] = [x + w * 1.3, right - small - 3 * pitch - w * 0.25];
  const hand = { x: (from + to) / 2, y, w, step: Math.min(w * 0.9, (to - from - w * 1.1) / 4), shown: true };
  return {
    panel,
    ...faceAndLabel(label),
    stock: { x: x + w / 2, y, w },
    discards,
    drop: inner.h - small * TALL - (roomy ? 16 : 2),
    hand,
  };
}

/** Stock and discard piles above, and the hand beneath, under the thumb. */
function ownUpright(panel: Rect, captioned: boolean): SeatPlaces {
  const inner = inset(panel, 10, 7);
  const label = rect(inner.x, inner.y, inner.w, 22);
  const top = captioned ? 44 : 26;
  const height = inner.h - top;
  const w = Math.floor(Math.min(84, inner.w / 4.7, (height * 0.46) / (TALL + 0.2)));
  const fan = w * (TALL + 0.2);
  const piles = pileRow(rect(inner.x, inner.y + top, inner.w, height - fan - w * 0.14), w);
  const step = Math.min(w * 1.04, (inner.w - w * 1.2) / 4);
  return {
    panel,
    ...faceAndLabel(label),
    ...piles,
    hand: { x: centre(inner).x, y: inner.y + inner.h - fan / 2, w, step, shown: true },
  };
}

function captions({ panel, stock, discards }: SeatPlaces, across: boolean) {
  const y = across ? panel.y + panel.h - 16 : cardRect(stock).y - 11;
  const line = (x: number) => around({ x, y }, 200, 18);
  return [
    { word: 'skip-bo.stock', rect: line(across ? stock.x - 8 : stock.x) },
    { word: 'skip-bo.discards', rect: line((at(discards, 0).x + at(discards, 3).x) / 2) },
  ];
}

export function layout({ view, size, near, faceUp, headed }: Scene<SkipBoPosition>): SkipBoLayout {
  const count = view.players.length;
  const { rivals, own, ...rest } = regions(size, count - 1, view.partners === true);
  const { middle } = rest;
  const across = own.w > own.h * 2.2;
  const captioned = own.h > (across ? 200 : 250);
  const mine = across ? ownAcross(own) : ownUpright(own, captioned);
  const w = Math.floor(Math.min(112, middle.w / 5.6, middle.h / TALL));
  const pitch = Math.min(w * 1.25, middle.w / 5.06);
  const drawWidth = Math.floor(w * (pitch < w * 1.2 ? 0.76 : 0.9));
  const { x, y } = centre(middle);
  const whole = {
    ...rest,
    near,
    draw: { x: x - pitch * 2.1, y, w: drawWidth },
    builds: four(x - pitch * 0.98, y, w, pitch),
    seats: view.players.map((_, seat) =>
      seat === near ? mine : rivalIn(at(rivals, (seat - near + count - 1) % count), faceUp),
    ),
    captions: captioned ? captions(mine, across) : [],
  };
  return headed ? withHeading(whole, near) : whole;
}

/** Where card `index` of a hand of `count` lies in the fan. */
export function fanPlace({ hand }: SeatPlaces, index: number, count: number) {
  const offset = index - (count - 1) / 2;
  return {
    x: hand.x + offset * hand.step,
    y: hand.y + (offset ** 2 - 2) * hand.w * 0.03,
    w: hand.w,
    angle: offset * 0.055,
  };
}

/** How far below the bottom card each card of a discard pile lies. Deep piles keep their top cards readable. */
export function cascade({ discards, drop }: SeatPlaces, count: number): number[] {
  const strip = at(discards, 0).w * STRIP;
  const step = at(discards, 0).w >= TINY && drop >= strip * 0.8 ? Math.min(strip, drop) : 0;
  const readable = Math.min(count - 1, step && Math.floor(drop / step + 0.001));
  const tucked = count - 1 - readable;
  const sliver = tucked > 0 ? Math.min(3, Math.max(2, drop - readable * step) / tucked) : 0;
  return Array.from({ length: count }, (_, i) => Math.min(i, tucked) * sliver + Math.max(0, i - tucked) * step);
}
