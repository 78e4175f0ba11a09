// The ways to fit a seat's face, name and piles into its panel on a shared screen.
import { around, centre, inset, type Rect, rect } from '../../art/geometry.ts';
import { faceAndLabel } from '../../layout.ts';
import { cutLeft, cutTop } from '../../shared-screen/areas.ts';
import { TALL } from '../art.ts';
import { cardRect, four, pileRow, type SeatPlaces } from '../places.ts';

type Arrangement = Omit<SeatPlaces, 'panel' | 'hand'>;

/** The face and the name in a line above the piles. */
function stacked(inner: Rect, widest: number, unit: number): Arrangement {
  const line = Math.min(96 * unit, inner.h * 0.3, inner.w * 0.2);
  const [head, below] = cutTop(inner, line, line * 0.16);
  return { ...faceAndLabel(head, line), ...pileRow(below, Math.min(widest, below.h / (TALL + 0.15))) };
}

/** The name over the face and the stock, which leaves the panel's whole height to the discard piles. */
function sideBySide(inner: Rect, widest: number): Arrangement {
  const [left, right] = cutLeft(inner, inner.w * 0.44, inner.w * 0.02);
  const [label, below] = cutTop(left, inner.h * 0.29, inner.h * 0.03);
  const w = Math.floor(Math.min(widest, below.w * 0.4, below.h / (TALL + 0.1)));
  const side = Math.min(w * 1.25, below.w * 0.45);
  const y = below.y + (w * TALL) / 2;
  const pitch = right.w / 3.92;
  const small = Math.min(w, pitch * 0.92);
  return {
    label,
    face: around({ x: below.x + side / 2 + 2, y }, side),
    stock: { x: below.x + below.w - w * 0.7, y, w },
    discards: four(right.x + pitch * 0.46, right.y + (small * TALL) / 2, small, pitch),
    drop: right.h - small * TALL,
  };
}

/** The name, then the face and the stock, then the discard piles with the panel's whole width. */
function upright(inner: Rect, widest: number): Arrangement {
  const [label, below] = cutTop(inner, Math.min(inner.h * 0.16, inner.w * 0.26), 4);
  const w = Math.floor(Math.min(widest, inner.w * 0.32, below.h * 0.29));
  const [row, piles] = cutTop(below, w * TALL, w * 0.2);
  const { x, y } = centre(row);
  const pitch = inner.w / 3.92;
  const small = Math.min(w, pitch * 0.92);
  return {
    label,
    face: around({ x: x - w * 0.75, y }, w * 1.15),
    stock: { x: x + w * 0.65, y, w },
    discards: four(x - 1.5 * pitch, piles.y + (small * TALL) / 2, small, pitch),
    drop: piles.h - small * TALL,
  };
}

function arrangementFor({ w, h }: Rect) {
  if (w > h * 2.2) return sideBySide;
  return h > w * 0.85 ? upright : stacked;
}

/** No card is wider than `widest`. The hand is unseen behind the face, so that its cards fly from there. */
export function screenSeat(panel: Rect, widest: number, unit: number, large: boolean): SeatPlaces {
  const inner = inset(panel, 16 * unit, 12 * unit);
  const places = arrangementFor(panel)(inner, widest, unit);
  const { x, y, w, h } = cardRect(places.stock);
  return {
    ...places,
    panel,
    drop: large ? 0 : places.drop,
    hand: { ...centre(places.face), w: Math.round(places.face.w * 0.4), step: 0, shown: false, straight: true },
    score: rect(x, y, w + 18 * unit, h + 14 * unit),
  };
}
