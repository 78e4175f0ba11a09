import type { SkipBoPosition } from '@skiptable/engine/skip-bo';
import { around, at, centre, inset, type Rect, rect } from '../art/geometry.ts';
import type { Layout, Scene } from '../drawing.ts';
import { faceAndLabel, faceOverLabel, withHeading } from '../layout.ts';
import { STRIP, TALL, TINY } from './art.ts';
import { cardRect, four, type Place, pileRow, type SeatPlaces } from './places.ts';
import { regions } from './regions.ts';
import { rivalIn } from './rival.ts';

export interface SkipBoLayout extends Layout {
  readonly near: number;
  readonly draw: Place;
  readonly builds: readonly Place[];
  readonly seats: readonly SeatPlaces[];
}

/** Stock, hand and discard piles side by side. The face is to their left on a large table, and otherwise above. */
function ownAcross(panel: Rect): SeatPlaces {
  const roomy = panel.h > 200;
  const whole = inset(panel, roomy ? 18 : 10, roomy ? 14 : 6);
  const column = roomy && panel.w >= 960 ? 116 : 0;
  const inner = { ...whole, x: whole.x + column, w: whole.w - column };
  const line = column ? 0 : roomy ? 40 : 26;
  const cards = inner.h - line - (roomy ? 24 : 6);
  const w = Math.floor(Math.min(116, inner.w / 9.5, cards / (TALL + 0.1)));
  const spare = Math.max(0, inner.w - w * 11.4) / 2;
  const [x, right] = [inner.x + spare, inner.x + inner.w - spare];
  const y = inner.y + line + 2 + cards / 2;
  const small = w * 0.88;
  const pitch = Math.min(small * 1.18, (right - x) * 0.105);
  const discards = four(right - small / 2 - 3 * pitch, inner.y + 2 + (small * TALL) / 2, small, pitch);
  const [from, to] = [x + w * 1.3, right - small - 3 * pitch - w * 0.25];
  return {
    panel,
    ...(column
      ? faceOverLabel(rect(x - column - 6, y - (w * TALL) / 2 + 2, column - 8, 150), 84, 6)
      : faceAndLabel(rect(inner.x, inner.y, Math.min(roomy ? 320 : 400, inner.w * 0.56), line), line + 2)),
    stock: { x: x + w / 2, y, w },
    discards,
    drop: inner.h - small * TALL - (roomy ? 16 : 2),
    hand: { x: (from + to) / 2, y, w, step: Math.min(w * 0.9, (to - from - w * 1.1) / 4), shown: true },
  };
}

/** Stock and discard piles above, and the hand beneath, under the thumb. */
function ownUpright(panel: Rect, captioned: boolean): SeatPlaces {
  const inner = inset(panel, 10, 7);
  const label = rect(inner.x, inner.y, inner.w, 28);
  const top = captioned ? 50 : 33;
  const height = inner.h - top;
  const w = Math.floor(Math.min(84, inner.w / 4.7, (height * 0.46) / (TALL + 0.2)));
  const fan = w * (TALL + 0.2);
  const piles = pileRow(rect(inner.x, inner.y + top, inner.w, height - fan - w * 0.14), w);
  const step = Math.min(w * 1.04, (inner.w - w * 1.2) / 4);
  return {
    panel,
    ...faceAndLabel(label, 31),
    ...piles,
    hand: { x: centre(inner).x, y: inner.y + inner.h - fan / 2, w, step, shown: true },
  };
}

function captions({ panel, stock, discards }: SeatPlaces, across: boolean) {
  const y = across ? panel.y + panel.h - 16 : cardRect(stock).y - 10;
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
      seat === near
        ? mine
        : rivalIn(at(rivals, (seat - near + count - 1) % count), faceUp === true, rest.bare === true),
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
