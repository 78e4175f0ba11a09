import { partnerOf, type SkipBoPosition } from '@skiptable/engine/skip-bo';
import type { Arrow, Badge, Lane } from '../art/arrow.ts';
import { at, clamp, distance, type Point } from '../art/geometry.ts';
import type { Scene, Way } from '../drawing.ts';
import { TALL } from './art.ts';
import { cascade, fanPlace, type SkipBoLayout } from './layout.ts';
import type { Place } from './places.ts';
import { spotId } from './spots.ts';

interface Found extends Place {
  readonly id: string;
  /** How much of its width shows, if it is in a hand. */
  readonly showing?: number;
}

/** Finds a turn's cards one after another, each where it lies before the turn. */
function finder({ view, viewer }: Scene<SkipBoPosition>, layout: SkipBoLayout) {
  const { hand } = at(view.players, view.turn);
  const left = new Set(hand.keys());
  const taken: string[] = [];

  function inHand(face: string): Found {
    const index = [...left].find((i) => hand[i] === null || String(hand[i]) === face);
    // A card that the hand does not hold yet is drawn during the turn.
    if (index === undefined) return { ...layout.draw, id: 'draw' };
    left.delete(index);
    const places = at(layout.seats, view.turn);
    const showing = index < hand.length - 1 ? Math.min(places.hand.step, places.hand.w) : places.hand.w;
    return { ...fanPlace(places, index, hand.length), id: `hand${index}`, showing };
  }

  function onPile(text: string): Found | undefined {
    const name = text.replace(/^p/, '');
    const seat = name === text ? view.turn : partnerOf(view, view.turn);
    if (seat === null) return undefined;
    const places = at(layout.seats, seat);
    const id = spotId(name, seat, viewer);
    if (name === 's') return { ...places.stock, id };
    if (!/^d[1-4]$/.test(name)) return undefined;
    const pile = Number(name.slice(1)) - 1;
    const bottom = at(places.discards, pile);
    const drops = cascade(places, at(at(view.players, seat).discards, pile).length);
    const gone = taken.filter((other) => other === text).length;
    return { ...bottom, y: bottom.y + (drops.at(-1 - gone) ?? 0), id };
  }

  return {
    take(source: string) {
      const found = source.startsWith('h') ? inHand(source.slice(1)) : onPile(source);
      taken.push(source);
      return found;
    },
    target: (target: string) =>
      /^b[1-4]$/.test(target) ? { ...at(layout.builds, Number(target.slice(1)) - 1), id: target } : onPile(target),
  };
}

/** Comes straight at the nearer end of a card, so that the arrows to one pile join like streams, under one head. */
function stream(tail: Point, to: Place, side: number): Arrow['curve'] {
  const half = (to.w * TALL) / 2;
  const from = tail.y > to.y + half ? 1 : -1;
  const tip = { x: to.x + side * to.w * 0.24, y: to.y + from * half * 0.66 };
  const gap = (tail.y - tip.y) * from;
  const pull = clamp(Math.max(gap * 0.6, Math.abs(tail.x - tip.x) * 0.2), 24, 130);
  // To a pile beside it, the line arches over the cards between.
  const beside = from < 0 && gap < Math.max(30, Math.abs(tail.x - tip.x) * 0.25);
  const lift = { x: tail.x, y: beside ? Math.min(tail.y, tip.y) - pull : tail.y - from * gap * 0.45 };
  return [tail, lift, { x: tip.x, y: tip.y + from * pull }, tip];
}

/** It keeps off the corner with the card's own number, and in a hand off the seam with the next card. */
function badgeOn({ x, y, w, showing }: Found, radius: number, side: number): Badge {
  const top = y - (w * TALL) / 2;
  if (showing)
    return { x: x - w / 2 + showing * 0.55 + (side > 0 ? 0.5 : -1.6) * radius, y: top - radius * 0.35, radius };
  return { x: x + w / 2 - radius * (side > 0 ? 0.6 : 2.7), y: top + radius * 0.7, radius };
}

/** Cards that go from one pile to one pile share the line of whichever lies nearest to it. */
function bundled(all: readonly Arrow[]): Arrow[] {
  const length = ({ curve }: Arrow) => distance(curve[0], curve[3]);
  return all.map((arrow) => {
    const alike = all.filter(({ from, to }) => from === arrow.from && to === arrow.to);
    return { ...arrow, curve: alike.reduce((a, b) => (length(b) < length(a) ? b : a)).curve };
  });
}

/** Each card has its number on its top edge, which shows even under other cards, and a line from there to its pile. */
export function arrows(scene: Scene<SkipBoPosition>, layout: SkipBoLayout, ways: readonly Way[], lane: Lane) {
  const cards = finder(scene, layout);
  const radius = clamp(layout.draw.w * 0.17, 10, 14);
  const all = ways.flatMap(({ source, target, choice }): Arrow[] => {
    const [from, to] = [cards.take(source), cards.target(target)];
    if (!from || !to) return [];
    const badge = lane.claim(badgeOn(from, radius, lane.side), { x: 0, y: from.y < to.y - to.w ? 1 : -1 });
    const curve = stream(badge, to, lane.side);
    const note = { x: curve[3].x, y: to.y, radius: radius * 1.35 };
    const chosen = choice ? { text: `=${choice}`, at: lane.claim(note, { x: 0, y: -1 }) } : undefined;
    return [{ curve, badge, from: from.id, to: to.id, choice: chosen }];
  });
  return bundled(all);
}
