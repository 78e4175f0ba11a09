// The ways to fit the player's own cards, and the partner's, into their panels on a phone.
import { around, at, centre, inset, type Rect } from '../../art/geometry.ts';
import type { Layout } from '../../drawing.ts';
import { faceAndLabel } from '../../layout.ts';
import { cutTop, HIDDEN_SEAT } from '../../shared-screen/areas.ts';
import { STRIP, TALL } from '../art.ts';
import { cardRect, four, type Place, pileRow, type SeatPlaces } from '../places.ts';

export interface OwnPlaces extends SeatPlaces {
  readonly captions: NonNullable<Layout['captions']>;
}

/** The height of a caption's line, and of the partner's name. */
const [CAPTION, NAME] = [18, 26];

const innerOf = (panel: Rect) => inset(panel, 10, 10);

const caption = (word: string, x: number, top: number) => ({
  word,
  rect: around({ x, y: top + CAPTION / 2 }, 200, CAPTION),
});

const middleOf = (piles: readonly Place[]) => (at(piles, 0).x + at(piles, 3).x) / 2;

/** The discard piles in a row, and under them the stock and the hand in two rows of three. */
export function threeRows(panel: Rect): OwnPlaces {
  const inner = innerOf(panel);
  const between = CAPTION + inner.h * 0.02;
  const height = inner.h - CAPTION - between - 6;
  const small = Math.floor(Math.min(inner.w / 4.27, height / (3.1 * TALL + STRIP)));
  const w = Math.floor(Math.min(inner.w / 3.4, (height - small * (TALL + STRIP)) / (2 * TALL)));
  const { x } = centre(inner);
  const pitch = Math.min(small * 1.25, (inner.w - small) / 3);
  const step = Math.min(w * 1.45, (inner.w - w) / 2);
  const top = inner.y + inner.h - 2 * w * TALL - between;
  const place = (i: number) => ({
    x: x + ((i % 3) - 1) * step,
    y: top + (w * TALL) / 2 + (i < 3 ? 0 : w * TALL + between),
    w,
  });
  const stock = place(0);
  const first = inner.y + CAPTION - 3;
  return {
    ...HIDDEN_SEAT,
    panel,
    stock,
    discards: four(x - 1.5 * pitch, first + (small * TALL) / 2, small, pitch),
    drop: top - first - small * TALL - 9,
    hand: { ...place(4), step, shown: true, straight: true },
    handPlaces: [1, 2, 3, 4, 5].map(place),
    captions: [
      caption('skip-bo.discards', x, inner.y - 5),
      caption('skip-bo.stock', stock.x - w * 0.12, top + w * (TALL + 0.06)),
    ],
  };
}

/** The stock and the discard piles in a row, and the hand in a row under them. */
export function twoRows(panel: Rect): OwnPlaces {
  const [line, inner] = cutTop(innerOf(panel), CAPTION - 3);
  const w = Math.floor(Math.min(inner.w / 5.2, (inner.h - 10) / (2 * TALL + STRIP)));
  const [above, below] = cutTop(inner, inner.h - w * TALL - 10, 10);
  const piles = pileRow(above, w);
  return {
    ...HIDDEN_SEAT,
    ...piles,
    panel,
    hand: { ...centre(below), w, step: Math.min(w * 1.2, (inner.w - w) / 4), shown: true, straight: true },
    captions: [
      caption('skip-bo.stock', piles.stock.x, line.y - 5),
      caption('skip-bo.discards', middleOf(piles.discards), line.y - 5),
    ],
  };
}

/** The partner's name over the piles that the player may play from. The hand is unseen behind the face. */
export function partnerIn(panel: Rect): SeatPlaces {
  const [line, below] = cutTop(inset(panel, 10, 6), NAME, 4);
  const named = faceAndLabel(line, NAME);
  const piles = pileRow(below, below.h / (TALL + 0.05));
  const hand = { ...centre(named.face), w: 20, step: 0, shown: false };
  return { panel, ...named, ...piles, hand, score: cardRect(piles.stock) };
}

/** A rival, all of whose cards lie in one place out of sight, and fly in from there. */
export const rivalAt = (place: Place): SeatPlaces => ({
  ...HIDDEN_SEAT,
  stock: place,
  discards: four(place.x, place.y, place.w, 0),
  drop: 0,
  hand: { ...place, step: 0, shown: false, straight: true },
});
