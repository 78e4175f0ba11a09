import { at, type Point } from './geometry.ts';
import { spark } from './paint.ts';
import { during, jitter, type Sprite, settle } from './sprite.ts';

/** A burst of stars, at progress `t`. */
export const sparks = ({ x, y }: Point, reach: number, colours: readonly string[], t: number): Sprite[] =>
  Array.from({ length: 22 }, (_, i) => {
    const [heading, far] = [i * 2.4, reach * settle(t) * (0.7 + 0.3 * jitter(i))];
    return {
      key: `spark ${i}`,
      art: spark(at(colours, i % colours.length), 16),
      x: x + Math.cos(heading) * far,
      y: y + Math.sin(heading) * far * 0.7 + t * t * reach * 0.2,
      angle: t * 4 * jitter(i + 30),
      scale: 0.9 + 0.4 * jitter(i + 60),
      alpha: during(t, 0, 0.08) - during(t, 0.6, 1),
    };
  });
