import type { SkippityEvent, SkippityPosition } from '@skiptable/engine/skippity';
import { at, centre, distance } from '../art/geometry.ts';
import { CREAM } from '../art/paint.ts';
import { sparks } from '../art/sparks.ts';
import { arch, between, blend, during, faded, find, jitter, mix, type Sprite, smooth, without } from '../art/sprite.ts';
import type { Clip, Shot } from '../drawing.ts';
import * as art from './art.ts';
import type { SkippityLayout } from './layout.ts';
import { stackKey } from './picture.ts';

type Take = Shot<SkippityPosition, SkippityLayout>;
type Event<Type> = Extract<SkippityEvent, { type: Type }>;

const isSkipper = ({ key }: Sprite) => key.startsWith('skipper');

/** The skippers pour from above the board, and each bounces into its square. */
function pour({ to, layout }: Take): Clip {
  const table = to.filter((sprite) => !isSkipper(sprite));
  const spout = { x: centre(layout.board).x, y: -layout.square };
  const drops = to
    .filter(isSkipper)
    .map((sprite, i, { length }) => ({
      sprite,
      start: 0.5 * (1 - i / length) + 0.09 * (1 + jitter(i)),
      spin: 3 * jitter(i + 100),
    }))
    .sort((a, b) => a.start - b.start);
  return {
    ms: 1700,
    frame: (t) => [
      ...table,
      ...drops.flatMap(({ sprite, start, spin }) => {
        const [fall, bounce] = [during(t, start, start + 0.23), during(t, start + 0.23, start + 0.32)];
        if (fall === 0) return [];
        const y = mix(spout.y, sprite.y, fall * fall) - arch(bounce) * layout.square * 0.2;
        return { ...sprite, x: mix(spout.x, sprite.x, fall), y, scale: mix(1.3, 1, fall), angle: spin * (1 - fall) };
      }),
    ],
  };
}

function lift({ squares }: Event<'lift'>, { from, to, layout }: Take): Clip {
  const lifted = squares.map((name) => find(from, `skipper ${name}`));
  const middle = centre(layout.board);
  return {
    ms: 650,
    frame: (t) => [
      ...to,
      ...lifted.map((sprite) => ({
        ...faded(sprite, 1 - during(t, 0.55, 1)),
        x: mix(middle.x, sprite.x, 1 + smooth(t)),
        y: mix(middle.y, sprite.y, 1 + smooth(t)) - t * t * layout.square * 1.5,
        scale: 1 + smooth(t) * 0.9,
      })),
    ],
  };
}

function hop(event: Event<'hop'>, { from, to, layout: { square } }: Take): Clip {
  const [start, end] = [find(from, `skipper ${event.from}`), find(to, `skipper ${event.to}`)];
  const [before, after] = [without(from, start.key, 'shadow'), without(to, end.key)];
  // A skipper that was dragged most of the way only has to drop.
  const reach = Math.min(1, distance(start, end) / (2 * square));
  const lands = 0.72;
  return {
    ms: 240 + 260 * reach,
    frame(t) {
      const [flight, landing] = [during(t, 0, lands), during(t, lands, 1)];
      const ground = between(start, end, flight);
      const height = arch(flight) * reach;
      const scale = (ground.scale ?? 1) + height * 0.38 - arch(landing) * 0.1;
      const ring = { ...end, key: 'ripple', art: art.ripple(square, CREAM), scale: 0.7 + landing * 0.8 };
      const shade = { key: 'shadow', art: art.shadow(square), x: ground.x, y: ground.y + square * 0.14 };
      return [
        ...blend(before, after, flight),
        ...(landing > 0
          ? [faded(ring, 1 - landing)]
          : [{ ...shade, scale: 1 + height * 0.25, alpha: 1 - height * 0.3 }]),
        { ...ground, y: ground.y - height * square * 0.8, scale, squeeze: 1 + arch(landing) * 0.2 },
      ];
    },
  };
}

function capture({ seat, square, colour }: Event<'capture'>, { from, to, after, layout }: Take): Clip {
  const start = find(from, `skipper ${square}`);
  const end = find(to, stackKey(seat, colour, at(after.captured, seat).split(colour).length - 1));
  const rest = without(from, start.key);
  return {
    ms: 380,
    frame(t) {
      const flying = between(start, end, smooth(t), start.art);
      return [...rest, { ...flying, y: flying.y - arch(t) * layout.square, angle: arch(t) * 0.5 }];
    },
  };
}

/** A wave runs along the five stacks, and stars burst from them. */
function celebrate({ seat, sets }: Event<'set'>, { to, layout }: Take): Clip {
  const { stacks, size, panel } = at(layout.seats, seat);
  const colours = art.COLOURS.map((colour) => art.LOOKS[colour].top);
  return {
    ms: 950,
    frame: (t) => [
      ...to,
      ...art.COLOURS.flatMap((colour, i) => {
        const rise = arch(during(t, i * 0.07, 0.6 + i * 0.07));
        const member = find(to, stackKey(seat, colour, sets));
        const jumper = { ...member, key: `set ${colour}`, y: member.y - rise * size, scale: 1 + rise * 0.3 };
        const halo = { ...jumper, key: `halo ${colour}`, art: art.ripple(size * 1.15) };
        return rise > 0 ? [faded(halo, rise), jumper] : [];
      }),
      ...sparks(at(stacks, 2), Math.max(panel.w * 0.6, 120), colours, t),
    ],
  };
}

export function clip(event: SkippityEvent, take: Take): Clip | null {
  switch (event.type) {
    case 'deal':
      return pour(take);
    case 'lift':
      return lift(event, take);
    case 'hop':
      return hop(event, take);
    case 'capture':
      return capture(event, take);
    case 'set':
      return celebrate(event, take);
    case 'over':
      return { ms: 500, frame: () => take.to };
    case 'chain':
    case 'turn':
      return null;
  }
}
