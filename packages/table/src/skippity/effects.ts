import { counter, intensityOf, sparks, wave } from '../art/effects.ts';
import { distance, type Point } from '../art/geometry.ts';
import { arch, during, type Sprite } from '../art/sprite.ts';
import type { Effect } from '../drawing.ts';
import { type Board, squareAt } from './layout.ts';

/** A chain of this many hops ends with a flourish. */
export const LONG_CHAIN = 3;

export const hopsIn = (moves: readonly string[]) => moves.filter((move) => move.includes('-'));

const counterOver = ({ board, square }: Board, end: Point, hops: number, times: number, t: number) =>
  counter(hops, { x: end.x, y: end.y - square * 0.6 * (1 + times) }, (14 + square * 0.45) * times, board, t);

/** From a chain's second hop on, each lands with a larger burst, and is counted. */
export function landing(board: Board, end: Point, hops: number, at: number): Effect {
  const intensity = intensityOf(hops);
  const burst = { key: `hop ${hops} spark`, reach: board.square * (1 + intensity * 1.6), count: 4 + intensity * 20 };
  return {
    at,
    ms: 1000,
    frame: (t) => [
      ...sparks(end, burst, during(t, 0, 0.6)),
      ...counterOver(board, end, hops, 0.9 + intensity * 0.8, t),
    ],
  };
}

/** A ring runs along the way that a long chain took, and it ends in a burst. */
export function flourish(board: Board, hops: readonly string[]): Effect {
  const way = hops.flatMap((hop, i) => hop.split('-').slice(i === 0 ? 0 : 1)).map((name) => squareAt(board, name));
  const intensity = intensityOf(hops.length);
  const burst = { key: 'flourish', reach: board.square * (2.4 + intensity * 2.4), count: 20 + intensity * 20 };
  return {
    at: 0,
    ms: 1400,
    frame: (t) =>
      way.flatMap((point, i) => {
        const start = (0.25 * i) / hops.length;
        const ring = wave(`way ${i}`, point, board.square * 0.8, 2, during(t, start, start + 0.3), '#f0525a');
        if (i < hops.length) return ring;
        const count = counterOver(board, point, hops.length, 1.6 + intensity, during(t, start, 1));
        return [...ring, ...sparks(point, burst, during(t, start, 0.9)), ...count];
      }),
  };
}

/** The skippers that are left jump, in a wave that spreads from a point. */
export function cheer(picture: readonly Sprite[], { board, square }: Board, from: Point, t: number): Sprite[] {
  return picture.map((sprite) => {
    if (!sprite.key.startsWith('skipper')) return sprite;
    const start = 0.2 + (0.6 * distance(sprite, from)) / board.w;
    return { ...sprite, y: sprite.y - arch(during(t, start, start + 0.22)) * square * 0.5 };
  });
}
