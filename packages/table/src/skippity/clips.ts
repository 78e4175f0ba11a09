import type { SkippityEvent, SkippityPosition } from '@skiptable/engine/skippity';
import { intensityOf, ripple, sparks } from '../art/effects.ts';
import { at, centre, distance } from '../art/geometry.ts';
import { arch, between, blend, during, faded, find, jitter, mix, type Sprite, smooth, without } from '../art/sprite.ts';
import { VICTORY_MS, victory } from '../art/victory.ts';
import type { Clip, ClipContext } from '../drawing.ts';
import { CREAM } from '../theme/colour.ts';
import * as art from './art.ts';
import { cheer, flourish, hopsIn, LONG_CHAIN, landing } from './effects.ts';
import type { SkippityLayout } from './layout.ts';
import { stackKey } from './picture.ts';
import * as tableArt from './table-art.ts';

type Take = ClipContext<SkippityPosition, SkippityLayout>;
type Event<Type> = Extract<SkippityEvent, { type: Type }>;

const isSkipper = ({ key }: Sprite) => key.startsWith('skipper');

/**
 * The skippers pour from above the board, and each bounces into its square. They neither turn nor grow: with no GPU
 * that makes each far slower to draw, and forty move at once.
 */
function pour({ to, layout }: Take): Clip {
  const table = to.filter((sprite) => !isSkipper(sprite));
  const spout = { x: centre(layout.board).x, y: -layout.square };
  const drops = to
    .filter(isSkipper)
    .map((sprite, i, { length }) => ({ sprite, start: 0.64 * (1 - i / length) + 0.05 * (1 + jitter(i)) }))
    .sort((a, b) => a.start - b.start);
  return {
    ms: 1700,
    frame: (t) => [
      ...table,
      ...drops.flatMap(({ sprite, start }) => {
        const [fall, bounce] = [during(t, start, start + 0.18), during(t, start + 0.18, start + 0.25)];
        if (fall === 0) return [];
        if (bounce === 1) return sprite;
        const y = mix(spout.y, sprite.y, fall * fall) - arch(bounce) * layout.square * 0.2;
        return { ...sprite, x: mix(spout.x, sprite.x, fall), y };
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

/** Each hop of a chain goes higher than the last, and from the fourth on the skipper spins. */
function hop(event: Event<'hop'>, { from, to, layout, moves }: Take): Clip {
  const { square } = layout;
  const [start, end] = [find(from, `skipper ${event.from}`), find(to, `skipper ${event.to}`)];
  const rest = blend(without(from, start.key, 'shadow'), without(to, end.key));
  // A skipper that was dragged most of the way only has to drop.
  const reach = Math.min(1, distance(start, end) / (2 * square));
  const hops = hopsIn(moves).length;
  const spin = hops > LONG_CHAIN && reach > 0.5 ? 2 * Math.PI * (end.x < start.x ? -1 : 1) : 0;
  const lands = 0.72;
  return {
    ms: 240 + 260 * reach,
    effect: hops > 1 ? landing(layout, end, hops, lands) : undefined,
    frame(t) {
      const [flight, landed] = [during(t, 0, lands), during(t, lands, 1)];
      const ground = between(start, end, flight);
      const height = arch(flight) * reach * (1 + intensityOf(hops));
      const scale = (ground.scale ?? 1) + height * 0.38 - arch(landed) * 0.1;
      const ring = { ...end, key: 'ripple', art: ripple(square, CREAM), scale: 0.7 + landed * 0.8 };
      const shade = { key: 'shadow', art: tableArt.shadow(square), x: ground.x, y: ground.y + square * 0.14 };
      const angle = spin * (smooth(flight) % 1);
      return [
        ...rest(flight),
        ...(landed > 0 ? [faded(ring, 1 - landed)] : [{ ...shade, scale: 1 + height * 0.25, alpha: 1 - height * 0.3 }]),
        { ...ground, y: ground.y - height * square * 0.8, scale, angle, squeeze: 1 + arch(landed) * 0.2 },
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
  return {
    ms: 950,
    frame: (t) => [
      ...to,
      ...art.COLOURS.flatMap((colour, i) => {
        const rise = arch(during(t, i * 0.07, 0.6 + i * 0.07));
        const member = find(to, stackKey(seat, colour, sets));
        const jumper = { ...member, key: `set ${colour}`, y: member.y - rise * size, scale: 1 + rise * 0.3 };
        const halo = { ...jumper, key: `halo ${colour}`, art: ripple(size * 1.15) };
        return rise > 0 ? [faded(halo, rise), jumper] : [];
      }),
      ...sparks(at(stacks, 2), { key: 'set spark', reach: Math.max(panel.w * 0.6, 120), count: 22 }, t),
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
      return {
        ms: VICTORY_MS,
        frame: (t) => cheer(take.to, take.layout, centre(take.layout.board), t),
        effect: victory(take.layout, event.winners, take.viewer),
      };
    case 'turn': {
      const hops = hopsIn(take.moves);
      return hops.length < LONG_CHAIN ? null : { ms: 0, frame: () => take.to, effect: flourish(take.layout, hops) };
    }
    case 'chain':
      return null;
  }
}
