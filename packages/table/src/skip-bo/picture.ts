import type { Card, SkipBoPosition } from '@skiptable/engine/skip-bo';
import { at, clamp } from '../art/geometry.ts';
import { badge } from '../art/paint.ts';
import { jitter, type Sprite } from '../art/sprite.ts';
import { type LastTurn, type Marks, othersTurn, type Scene } from '../drawing.ts';
import type { SurfaceName } from '../theme/full-theme.ts';
import * as art from './art.ts';
import { cascade, fanPlace, type SkipBoLayout } from './layout.ts';
import type { Place } from './places.ts';
import { countOn } from './recap.ts';
import { spotId } from './spots.ts';

type Face = Card | null;

/** A card, and the spot that it answers to if it is on top. */
type Laid = Sprite & { readonly spot?: string | undefined };

/** A card's key is its pile and its height there. In a hand, its face and which of its twins it is. */
export const keys = {
  stock: (seat: number, height: number) => `stock ${seat} ${height}`,
  discard: (seat: number, pile: number, height: number) => `discard ${seat} ${pile} ${height}`,
  build: (pile: number, height: number) => `build ${pile} ${height}`,
  hand: (seat: number, face: Face, twin: number) => `hand ${seat} ${face} ${twin}`,
};

/** The piles in the middle lie on the felt, and a seat's on its panel. */
const surfaceUnder = (key: string): SurfaceName => (/^(slot )?(draw|b)/.test(key) ? 'felt' : 'panel');

const slot = (key: string, { x, y, w }: Place, spot?: string, mark = ''): Laid => ({
  key: `slot ${key}`,
  art: art.slot(w, surfaceUnder(key), mark),
  x,
  y,
  spot,
});

/** In large print, a count is no smaller than this. */
const LARGE_BADGE = 21;

/** A pile whose thickness shows, with its count. */
function deck(cards: readonly Face[], { x, y, w }: Place, key: (height: number) => string, spot?: string): Laid[] {
  const depths = [3, 2, 1, 0].filter((depth) => depth < cards.length);
  const size = Math.round(Math.max(LARGE_BADGE, w * 0.38));
  return [
    slot(key(0), { x, y, w }),
    ...depths.map((depth) => ({
      key: key(cards.length - depth),
      art: art.card(cards.at(-1 - depth) ?? null, w),
      x: x + depth * w * 0.012,
      y: y + depth * w * 0.024,
      spot: depth === 0 ? spot : undefined,
    })),
    {
      key: `count ${key(0)}`,
      art: badge(cards.length, size),
      x: x + w * 0.46 + Math.max(0, (50 - w) / 3),
      y: y + w * 0.72 - size * 0.3,
    },
  ];
}

function middle({ draw, aside, builds, rules }: SkipBoPosition, layout: SkipBoLayout): Laid[] {
  // Finished piles wait crosswise under the draw pile.
  const waiting = { ...layout.draw, key: 'aside', art: art.card(12, layout.draw.w), angle: -1.3, scale: 0.85 };
  return [
    ...(aside.length > 0 ? [waiting] : []),
    // Counted from the top, so that the pile stays put when several cards leave it.
    ...deck(draw, layout.draw, (height) => (height ? `draw ${draw.length - height}` : 'draw')),
    ...builds.flatMap(({ cards, value }, pile) => {
      const [place, spot] = [at(layout.builds, pile), `b${pile + 1}`];
      const laid = cards.map((card, i) => {
        const depth = cards.length - 1 - i;
        const angle = depth === 0 ? 0 : 0.07 * jitter(pile * 13 + i);
        const drawing = art.card(card, place.w, value - depth);
        return { ...place, key: keys.build(pile, i + 1), art: drawing, angle, spot: depth === 0 ? spot : undefined };
      });
      return [slot(spot, place, value ? undefined : spot, rules.opening === 'one' ? '1' : '+'), ...laid.slice(-3)];
    }),
  ];
}

/** How many cards a discard pile has, on the corner of its top card. */
function depth(pile: readonly Sprite[], large: boolean): Sprite[] {
  const [bottom, top] = [pile[0], pile.at(-1)];
  if (!bottom || !top || bottom === top) return [];
  const { w, h } = top.art;
  // There it would hide the number.
  if (large && w < 2 * LARGE_BADGE) return [];
  const size = Math.round(clamp(w * 0.34, large ? LARGE_BADGE : 13, 24));
  const corner = { x: top.x + w / 2 - size * 0.25, y: top.y + h / 2 - size * 0.3 };
  return [{ key: `depth ${bottom.key}`, art: badge(pile.length, size), ...corner }];
}

function seatCards({ view, viewer, large = false }: Scene<SkipBoPosition>, layout: SkipBoLayout, seat: number): Laid[] {
  const { stock, hand, discards } = at(view.players, seat);
  const places = at(layout.seats, seat);
  const spot = (id: string) => spotId(id, seat, viewer);
  return [
    ...deck(stock, places.stock, (height) => keys.stock(seat, height), spot('s')),
    ...discards.flatMap((cards, pile) => {
      const [place, id] = [at(places.discards, pile), spot(`d${pile + 1}`)];
      const laid = cascade(places, cards.length).map((drop, i) => ({
        key: keys.discard(seat, pile, i + 1),
        art: art.card(at(cards, i), place.w),
        x: place.x,
        y: place.y + drop,
        spot: i === cards.length - 1 ? id : undefined,
      }));
      return [slot(`${seat} ${pile}`, place, cards.length ? undefined : id), ...laid, ...depth(laid, large)];
    }),
    ...hand.map((face, i) => ({
      ...fanPlace(places, i, hand.length),
      key: keys.hand(seat, face, i - hand.indexOf(face)),
      art: art.card(face, places.hand.w),
      alpha: places.hand.shown ? 1 : 0,
      spot: spot(`hand${i}`),
    })),
  ];
}

/** On each building pile that a turn added to, how many cards it put there; and a ring round its discard. */
function traces(laid: readonly Laid[], last: LastTurn, { viewer, large }: Scene): Sprite[] {
  return ['b1', 'b2', 'b3', 'b4', 'd1', 'd2', 'd3', 'd4'].flatMap((pile) => {
    const id = pile.startsWith('b') ? pile : spotId(pile, last.seat, viewer);
    const [top, count] = [laid.find(({ spot }) => spot === id), countOn(last, pile)];
    if (!top || count === 0) return [];
    const { w, h } = top.art;
    if (id !== pile) return { ...top, key: `added ${id}`, art: art.ring(w, false) };
    const tag = art.added(count, Math.round(clamp(w * 0.3, large ? 17 : 14, 24)));
    const y = top.y + (large ? h / 2 - tag.h * 0.45 : tag.h * 0.25 - h / 2);
    return { key: `added ${id}`, art: tag, x: top.x + w / 2 - tag.w * 0.4, y };
  });
}

export function picture(scene: Scene<SkipBoPosition>, layout: SkipBoLayout, marks: Marks): Sprite[] {
  const { view, viewer } = scene;
  const laid = [...middle(view, layout), ...view.players.flatMap((_, seat) => seatCards(scene, layout, seat))];
  const last = othersTurn(marks.last, view.turn, viewer);
  const glow = (sprite: Sprite, bright: boolean): Sprite => ({
    ...sprite,
    key: `glow ${sprite.key}`,
    art: art.glow(sprite.art.w, surfaceUnder(sprite.key), bright),
    held: false,
  });
  const dragged: Sprite[] = [];
  const resting = laid.flatMap((sprite): Sprite[] => {
    const { spot = '' } = sprite;
    if (spot === marks.picked) {
      const lifted = { ...sprite, y: sprite.y - sprite.art.w * 0.2, held: true };
      if (!marks.drag) return [lifted, glow(lifted, true)];
      dragged.push({ ...lifted, ...marks.drag, angle: 0.06, scale: 1.08 });
      return [];
    }
    if (marks.targets.has(spot)) return [sprite, glow(sprite, spot.startsWith('b'))];
    if (marks.quick.has(spot)) return [sprite, { ...glow(sprite, false), art: art.ring(sprite.art.w, true) }];
    return !marks.picked && marks.movable.has(spot) ? [sprite, glow(sprite, false)] : [sprite];
  });
  return [...resting, ...(last ? traces(laid, last, scene) : []), ...dragged];
}
