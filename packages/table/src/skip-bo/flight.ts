import { distance } from '../art/geometry.ts';
import { arch, between, during, type Sprite, smooth } from '../art/sprite.ts';
import * as art from './art.ts';
import type { Place } from './places.ts';

export const faceDown = (key: string, { x, y, w }: Place): Sprite => ({ key, art: art.card(null, w), x, y });

/** A card on its way. If its face changes, it turns over half-way. With `flair` it rises higher. */
export function flight(from: Sprite, to: Sprite, t: number, flair = 0): Sprite {
  const flips = from.art.key !== to.art.key;
  const drawing = flips ? (t < 0.5 ? from.art : to.art) : from.art.w > to.art.w ? from.art : to.art;
  const card = between(from, to, smooth(t), drawing);
  return {
    ...card,
    y: card.y - arch(t) * Math.min(30, distance(from, to) * 0.1) * (1 + flair),
    scale: (card.scale ?? 1) * (1 + arch(t) * (0.14 + flair * 0.5)),
    squeeze: flips ? Math.abs(Math.cos(during(t, 0.2, 0.8) * Math.PI)) : 1,
    alpha: Math.min(1, (card.alpha ?? 1) + arch(t)),
  };
}
