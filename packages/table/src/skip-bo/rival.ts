// The ways to fit another seat's face, name and cards into its panel.
import { centre, inset, type Rect, rect } from '../art/geometry.ts';
import { faceAndLabel, faceOverLabel } from '../layout.ts';
import { STRIP, TALL } from './art.ts';
import { pileRow, type SeatPlaces } from './places.ts';

/** A card this wide can be pressed with a thumb. */
const THUMB = 40;

const innerOf = (panel: Rect) => inset(panel, panel.w < 240 ? 7 : 12, panel.h < 100 ? 4 : 9);

const after = ({ x, y, w, h }: Rect, taken: number) => rect(x + taken, y, w - taken, h);

/** A large face that holds its hand, over the name and beside the piles. */
function portrait(panel: Rect, large: boolean): SeatPlaces {
  const inner = innerOf(panel);
  const side = Math.min(104, inner.h - 54, inner.w * 0.21);
  const { face, label } = faceOverLabel({ ...inner, x: inner.x - 9, w: side + 32 }, side, side * 0.1 + 3);
  const w = Math.round(side * 0.21);
  const hand = { x: centre(face).x, y: face.y + side * 0.96, w, step: w * 0.6, shown: true };
  return {
    panel,
    face,
    label,
    hand,
    ...pileRow(after(inner, side + 27), Math.min(92, inner.h / (TALL + (large ? 0 : 1.5 * STRIP)))),
  };
}

/** All in one row, with no room for the hand. */
function row(panel: Rect, most: number): SeatPlaces {
  const inner = innerOf(panel);
  const nameWidth = Math.min(150, inner.w * (panel.w > 440 ? 0.27 : 0.36));
  const line = rect(inner.x - 4, centre(inner).y - 20, nameWidth - 2, 40);
  const { face, label } = faceAndLabel(line, Math.min(50, inner.h, nameWidth * 0.36));
  const piles = pileRow(inset(after(inner, nameWidth), 0, 1.5), most);
  return { panel, face, label, ...piles, hand: { ...centre(face), w: 20, step: 0, shown: false } };
}

function lineHeight({ w, h }: Rect) {
  if (h >= 130) return h >= 180 && w >= 280 ? 60 : 40;
  if (h >= 112) return 28;
  // A narrow panel's cards are as wide as fits, which leaves the height for a second line.
  return h < 62 ? 16 : w < 240 ? 25 : 19;
}

/** The name and the hand above the piles. The face is in that line, or else `aside`, to the left of both. */
function stacked(panel: Rect, faceUp: boolean, large: boolean, aside = 0): SeatPlaces {
  const inner = after(innerOf(panel), aside);
  const line = lineHeight(panel);
  const gap = line + (line < 30 ? 1 : line < 50 ? 7 : 11);
  const below = rect(inner.x, inner.y + gap, inner.w, inner.h - gap - 1);
  const piles = pileRow(below, Math.min(76, Math.max(40, below.h / (TALL + (large ? 0 : STRIP)))));
  const hidden = line >= 30 ? 22 : panel.w < 240 ? 9 : 12;
  // A face-up hand is spread out, so that each card can be read.
  const w = faceUp ? Math.floor(Math.min(30, line / 1.3, inner.w / 10)) : hidden;
  const step = w * (faceUp ? 1.08 : 0.56);
  const hand = { x: inner.x + inner.w - 2 * step - w * 0.6, y: inner.y + line / 2 - 1, w, step, shown: true };
  const label = rect(inner.x, inner.y, inner.w - 4 * step - w * 1.3, line);
  if (aside) {
    const face = rect(inner.x - aside - 5, centre(panel).y - aside / 2, aside, aside);
    return { panel, face, label, ...piles, hand };
  }
  const side = line < 30 ? Math.max(26, line + 5) : line + 10;
  const named = faceAndLabel(after(label, -3), side);
  return { panel, ...named, face: { ...named.face, y: inner.y + gap - side - (line < 50 ? 2 : 7) }, ...piles, hand };
}

/** The way with the largest face, of those whose cards are nearly as large as any. */
export function rivalIn(panel: Rect, faceUp: boolean, bare: boolean, large: boolean): SeatPlaces {
  const plain = stacked(panel, faceUp, large);
  if (faceUp) return plain;
  if (bare && panel.w > Math.max(340, panel.h * 2.1) && panel.h >= 120) return portrait(panel, large);
  const aside = stacked(panel, false, large, Math.min(52, panel.h - 12, panel.w * 0.17));
  const ways = [panel.h < 130 ? aside : plain, plain, row(panel, large ? 76 : 62)];
  const widest = Math.max(...ways.map(({ stock }) => stock.w));
  const least = Math.max(widest * 0.88, Math.min(widest, THUMB));
  return ways.filter(({ stock }) => stock.w >= least).reduce((a, b) => (b.face.w > a.face.w ? b : a));
}
