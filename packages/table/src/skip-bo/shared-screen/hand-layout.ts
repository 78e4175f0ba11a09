import { partnerOf, type SkipBoPosition } from '@skiptable/engine/skip-bo';
import { at, centre, clamp, inset, type Rect } from '../../art/geometry.ts';
import type { Scene } from '../../drawing.ts';
import { BUTTON, cutLeft, cutTop, NOWHERE, usableArea } from '../../shared-screen/areas.ts';
import { uprightBars } from '../../shared-screen/hand.ts';
import { TALL } from '../art.ts';
import type { SkipBoLayout } from '../layout.ts';
import { cardRect, type Place, type SeatPlaces } from '../places.ts';
import { partnerIn, rivalAt, threeRows, twoRows } from './hand-seats.ts';

const GAP = 6;

/** A phone on its side has the menu, the guidance and the buttons in one line. */
function flatBar({ size, textScale = 1 }: Scene) {
  const [bar, rest] = cutTop(usableArea(size), BUTTON + 2 + (textScale - 1) * 14, GAP);
  const [menu, others] = cutLeft(bar, BUTTON, 8);
  const [prompt, actions] = cutLeft(others, others.w - clamp(bar.w * 0.48, 340, 460), 8);
  return { menu: { ...menu, h: BUTTON }, help: NOWHERE, prompt, actions, rest };
}

/** The building piles, then the partner, then the player, from the top down. */
function upright(area: Rect, paired: boolean) {
  const [middle, below] = cutTop(area, Math.min(area.w * 0.34, area.h * (paired ? 0.195 : 0.215)), GAP);
  const [partner, own] = paired ? cutTop(below, Math.min(below.h * 0.34, area.w * 0.37), GAP) : [NOWHERE, below];
  return { middle, partner, own, columns: 4 };
}

/** The player on the right. On the left the building piles lie two by two, or in a row above the partner. */
function flat(area: Rect, paired: boolean) {
  const [left, own] = cutLeft(area, area.w * (paired ? 0.47 : 0.29), GAP);
  const [middle, partner] = paired ? cutTop(left, left.h * 0.46, GAP) : [left, NOWHERE];
  return { middle, partner, own, columns: paired ? 4 : 2 };
}

function buildsIn(middle: Rect, columns: number): Place[] {
  const rows = 4 / columns;
  const room = inset(middle, 6, 2);
  const w = Math.floor(Math.min(room.w / (columns * 1.09 - 0.09), room.h / (rows * (TALL + 0.12) - 0.09)));
  const pitch = Math.min(w * 1.25, (room.w - w) / (columns - 1));
  const { x, y } = centre(room);
  return [0, 1, 2, 3].map((i) => ({
    x: x + ((i % columns) - (columns - 1) / 2) * pitch,
    y: y + (Math.floor(i / columns) - (rows - 1) / 2) * w * (TALL + 0.12),
    w,
  }));
}

/** How large an arrangement's cards are. The hand is touched most, and counts twice. */
const cardWidths = ({ hand, stock, discards }: SeatPlaces) => 2 * hand.w + stock.w + at(discards, 0).w;

/** Only the piles that the near seat can play from or to are on the table. All else lies beyond its top edge. */
export function handLayout(scene: Scene<SkipBoPosition>): SkipBoLayout {
  const { view, size, near, large } = scene;
  const partnerSeat = partnerOf(view, near);
  const isFlat = size.w > size.h;
  const { rest, ...bars } = isFlat ? flatBar(scene) : uprightBars(scene);
  const { middle, partner, own, columns } = (isFlat ? flat : upright)(rest, partnerSeat !== null);
  const [inThree, inTwo] = [threeRows(own), twoRows(own)];
  const { captions, ...mine } = cardWidths(inThree) > cardWidths(inTwo) ? inThree : inTwo;
  const builds = buildsIn(middle, columns);
  const { w } = at(builds, 0);
  const outOfSight = { x: centre(middle).x, y: -w * TALL, w };

  function placesOf(seat: number): SeatPlaces {
    if (seat === near) return { ...mine, score: cardRect(mine.stock) };
    return seat === partnerSeat ? partnerIn(partner) : rivalAt(outOfSight);
  }
  // In large print only the top card of a pile shows.
  const seats = view.players.map((_, seat) => ({ ...placesOf(seat), ...(large && { drop: 0 }) }));
  return { ...bars, near, middle, builds, draw: outOfSight, seats, captions };
}
