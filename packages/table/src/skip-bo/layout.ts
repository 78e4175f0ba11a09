import type { SkipBoPosition } from '@skiptable/engine/skip-bo';
import { around, at, centre, inset, type Rect, rect } from '../art/geometry.ts';
import type { Layout, Scene } from '../drawing.ts';
import { faceAndLabel, faceOverLabel, withHeading } from '../layout.ts';
import { STRIP, TALL, TINY } from './art.ts';
import { BADGE_ROOM, cardRect, four, type Place, pileRow, type SeatPlaces } from './places.ts';
import { regions } from './regions.ts';
import { rivalIn } from './rival.ts';

export interface SkipBoLayout extends Layout {
  readonly near: number;
  readonly draw: Place;
  readonly builds: readonly Place[];
  readonly seats: readonly SeatPlaces[];
}

/** From one card of a hand to the next, in widths: a fan hides no part of a number, and in large print nothing. */
const stepOf = (large: boolean) => (large ? 1.06 : 0.93);

/** Stock, hand and discard piles side by side. The face is to their left on a large table, and otherwise above. */
function ownAcross(panel: Rect, large: boolean): SeatPlaces {
  const roomy = panel.h > 200;
  const whole = inset(panel, roomy ? 18 : 10, roomy ? 14 : 6);
  const column = roomy && panel.w >= 1100 ? 116 : 0;
  const inner = { ...whole, x: whole.x + column, w: whole.w - column };
  const line = column ? 0 : roomy ? 40 : 26;
  const cards = inner.h - line - (roomy ? 24 : 6);
  const widths = 6.45 + 4 * stepOf(large);
  const w = Math.floor(Math.min(116, inner.w / widths, cards / (TALL + 0.1)));
  const spare = Math.max(0, inner.w - w * (widths + 1.2)) / 2;
  const [x, right] = [inner.x + spare, inner.x + inner.w - spare];
  const y = inner.y + line + 2 + cards / 2;
  const small = w * 0.88;
  const pitch = small * 1.1 + (right - x - w * widths) * 0.06;
  const discards = four(right - small / 2 - 3 * pitch, large ? y : inner.y + 2 + (small * TALL) / 2, small, pitch);
  const [from, to] = [x + w * 1.3, right - small - 3 * pitch - w * 0.25];
  return {
    panel,
    ...(column
      ? faceOverLabel(rect(x - column - 6, y - (w * TALL) / 2 + 2, column - 8, 150), 84, 6)
      : faceAndLabel(rect(inner.x, inner.y, Math.min(roomy ? 320 : 400, inner.w * 0.56), line), line + 2)),
    stock: { x: x + w / 2, y, w },
    discards,
    drop: inner.h - small * TALL - (roomy ? 16 : 2),
    hand: { x: (from + to) / 2, y, w, step: w * stepOf(large), shown: true },
  };
}

/** Stock and discard piles above, and the hand beneath, under the thumb. */
function ownUpright(panel: Rect, large: boolean, captioned: boolean): SeatPlaces {
  const inner = inset(panel, 10, 7);
  const label = rect(inner.x, inner.y, inner.w, 28);
  const top = captioned ? 50 : 33;
  const height = inner.h - top;
  const [tall, share, ends] = large ? [TALL + 0.04, 0.47, 1] : [TALL + 0.2, 0.46, 1.2];
  const w = Math.floor(Math.min(96, inner.w / (ends + 4 * stepOf(large)), (height * share) / tall));
  // In large print no pile cascades into the room that is left, so the two rows draw together.
  const spare = large ? Math.max(0, height - w * (2 * tall + 0.3)) / 3 : 0;
  const piles = pileRow(rect(inner.x, inner.y + top + spare, inner.w, height - spare - w * (tall + 0.14)), w);
  const step = Math.min(w * (stepOf(large) + 0.11), (inner.w - w * ends) / 4);
  return {
    panel,
    ...faceAndLabel(label, 31),
    ...piles,
    hand: { x: centre(inner).x, y: inner.y + inner.h - spare - (w * tall) / 2, w, step, shown: true },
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

/** In large print a hand lies straight, and only the top card of a pile shows. */
const flat = (seat: SeatPlaces): SeatPlaces => ({ ...seat, drop: 0, hand: { ...seat.hand, straight: true } });

function stockAndCount({ stock }: SeatPlaces): Rect {
  const card = cardRect(stock);
  return { ...card, w: card.w + BADGE_ROOM, h: card.h + BADGE_ROOM / 2 };
}

export function layout(scene: Scene<SkipBoPosition>): SkipBoLayout {
  const { view, size, near, faceUp = false, headed, large = false } = scene;
  const count = view.players.length;
  const { rivals, own, ...rest } = regions(scene, count - 1, view.partners === true);
  const { middle } = rest;
  const uprightCaptioned = own.h > 250;
  const [wide, tall] = [ownAcross(own, large), ownUpright(own, large, uprightCaptioned)];
  const across = wide.hand.w > tall.hand.w * (size.w > size.h ? 0.9 : 1.1);
  const captioned = across ? own.h > 200 : uprightCaptioned;
  const mine = across ? wide : tall;
  const w = Math.floor(Math.min(Math.max(112, middle.h * 0.56), middle.w / 5.6, middle.h / TALL));
  const pitch = Math.min(w * 1.25, middle.w / 5.06);
  const drawWidth = Math.floor(w * (pitch < w * 1.2 ? 0.76 : 0.9));
  const { x, y } = centre(middle);
  const whole = {
    ...rest,
    near,
    draw: { x: x - pitch * 2.1, y, w: drawWidth },
    builds: four(x - pitch * 0.98, y, w, pitch),
    seats: view.players
      .map((_, seat) =>
        seat === near
          ? mine
          : rivalIn(at(rivals, (seat - near + count - 1) % count), faceUp, rest.bare === true, large),
      )
      .map((seat) => ({ ...(large ? flat(seat) : seat), score: stockAndCount(seat) })),
    captions: captioned ? captions(mine, across) : [],
  };
  return headed ? withHeading(whole, near) : whole;
}

/** Where card `index` of a hand of `count` lies in the fan. */
export function fanPlace({ hand, handPlaces }: SeatPlaces, index: number, count: number) {
  const offset = index - (count - 1) / 2;
  const bend = hand.straight ? 0 : 1;
  return {
    x: hand.x + offset * hand.step,
    y: hand.y + (offset ** 2 - 2) * hand.w * 0.03 * bend,
    w: hand.w,
    angle: offset * 0.055 * bend,
    ...handPlaces?.[index],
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
