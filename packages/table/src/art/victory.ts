import type { Cue, Effect, Layout } from '../drawing.ts';
import { INK } from '../theme/colour.ts';
import { sparks } from './effects.ts';
import { at, centre, clamp, type Rect } from './geometry.ts';
import { circle, fillAndStroke, gradient, roundedRect } from './paint.ts';
import { type Art, arch, between, during, overshoot, type Sprite, smooth } from './sprite.ts';

/** How long a win holds the table before the score. */
export const VICTORY_MS = 1700;

/** The part of that time after which the crown has grown, and the part after which it is on the winner's head. */
const [GROWN, CROWNED] = [0.46, 0.8];

/** The crown stays this many times as long, into the score. */
const LINGER = 1.6;

const POINTS = [-40, -18, -20, 4, 0, -30, 20, 4, 40, -18, 32, 26, -32, 26];

const crown = (w: number): Art => ({
  key: 'crown',
  w,
  h: w * 0.8,
  bleed: 3,
  paint(pen) {
    pen.scale(w / 100, w / 100);
    const gold = { fill: gradient(pen, -30, 34, '#fff0a0', '#f5a316'), stroke: INK, line: 3.5 };
    pen.beginPath();
    for (let i = 0; i < POINTS.length; i += 2) pen.lineTo(at(POINTS, i), at(POINTS, i + 1));
    pen.closePath();
    fillAndStroke(pen, gold);
    for (const i of [0, 4, 8]) circle(pen, at(POINTS, i), at(POINTS, i + 1), 6.5, gold);
    roundedRect(pen, 0, 29, 72, 13, 6, gold);
    for (const [i, fill] of ['#3f95ff', '#f0525a', '#36c27e'].entries())
      circle(pen, i * 19 - 19, 13, i % 2 ? 6 : 4, { fill });
  },
});

/** One of the beams that turn behind the crown, pointing right. */
const beam = (length: number): Art => ({
  key: 'beam',
  w: length,
  h: length * 0.3,
  bleed: 1,
  paint(pen) {
    const fill = pen.createLinearGradient(-length / 2, 0, length / 2, 0);
    fill.addColorStop(0.3, '#ffc83d');
    fill.addColorStop(1, '#ffc83d00');
    pen.beginPath();
    for (const y of [0, -1, 1]) pen.lineTo(y ? length / 2 : -length / 2, y * length * 0.15);
    fillAndStroke(pen, { fill });
  },
});

/** Beams, and three bursts that are each larger than the last. */
function fireworks(middle: Rect, size: number, t: number): Sprite[] {
  const { x, y } = centre(middle);
  const spread = smooth(during(t, 0.05, GROWN)) - smooth(during(t, GROWN + 0.08, GROWN + 0.22));
  const beams = Array.from({ length: spread > 0 ? 10 : 0 }, (_, i) => {
    const [angle, far] = [(i * Math.PI) / 5 + t * 1.2, size * 0.6 * spread];
    return {
      key: `beam ${i}`,
      art: beam(size * 1.2),
      x: x + Math.cos(angle) * far,
      y: y + Math.sin(angle) * far,
      angle,
      scale: spread,
    };
  });
  const bursts = [-1, 1, 0].flatMap((side, i) => {
    const burst = { key: `firework ${i}`, reach: size * (0.6 + i * i * 0.22), count: 10 + i * i * 5 };
    return sparks({ x: x + side * middle.w * 0.28, y }, burst, during(t, 0.1 + i * 0.17, 0.55 + i * 0.2));
  });
  return [...beams, ...bursts];
}

const hasLost = (winners: readonly number[], viewer: number | null) => viewer !== null && !winners.includes(viewer);

export const finale = (winners: readonly number[], viewer: number | null): Cue => ({
  name: 'finale',
  faint: hasLost(winners, viewer),
  own: viewer !== null && winners.includes(viewer),
});

/** A crown grows in the middle of the table, and flies to each winner. There are no fireworks for a viewer who lost. */
export function victory({ middle, seats }: Layout, winners: readonly number[], viewer: number | null): Effect {
  const grand = !hasLost(winners, viewer);
  const size = Math.round(clamp(middle.w * 0.36, 120, 200) * (grand ? 1 : 0.6));
  const art = crown(size);
  return {
    at: 0,
    ms: VICTORY_MS * LINGER,
    frame(whole) {
      const t = whole * LINGER;
      const swell = overshoot(during(t, 0, 0.2)) * 0.6 + overshoot(during(t, 0.27, GROWN)) * 0.4;
      const grown = {
        key: '',
        art,
        ...centre(middle),
        scale: swell,
        angle: 0.12 * Math.sin(t * 24) * (1 - during(t, 0.2, GROWN)),
      };
      const flight = during(t, GROWN + 0.11, CROWNED);
      const crowns = winners.flatMap((seat) => {
        const { face } = at(seats, seat);
        const w = Math.max(30, face.w * 0.7);
        const head = { x: face.x + face.w * 0.7, y: Math.max(w * 0.42, face.y - w * 0.12) };
        const worn = { key: `crown ${seat}`, art, ...head, scale: w / size, angle: 0.35 };
        const flying = between(grown, worn, smooth(flight));
        const y = flying.y - arch(flight) * 30 - arch(during(t, CROWNED, 1)) * w * 0.15;
        const burst = { key: `crowned ${seat}`, reach: 56 + face.w * 0.5, count: 12 };
        return [
          ...sparks(centre(face), burst, during(t, CROWNED, 1.3)),
          { ...flying, y, alpha: 1 - during(whole, 0.9, 1) },
        ];
      });
      return [...(grand ? fireworks(middle, size, t) : []), ...crowns];
    },
  };
}
