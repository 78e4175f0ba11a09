import type { Card } from '@skiptable/engine/skip-bo';
import { counter, intensityOf, sparks, wave } from '../art/effects.ts';
import { at, centre, inset } from '../art/geometry.ts';
import { during, mix, overshoot, type Sprite, smooth } from '../art/sprite.ts';
import type { Effect } from '../drawing.ts';
import { card } from './art.ts';
import { faceDown, flight } from './flight.ts';
import type { SkipBoLayout } from './layout.ts';

/** How many of a turn's moves were from a stock, the mover's own or the partner's. */
export const stockRun = (moves: readonly string[]) => moves.filter((move) => /^p?s>/.test(move)).length;

/** A stock card lands with a burst, which grows with each of the turn. From the second, they are counted. */
export function stockLanding({ builds, middle }: SkipBoLayout, pile: number, run: number): Effect {
  const [place, intensity] = [at(builds, pile), intensityOf(run)];
  const burst = { key: `stock ${run} spark`, reach: place.w * (1.05 + intensity * 1.5), count: 6 + intensity * 14 };
  const above = { x: place.x, y: place.y - place.w * (1 + intensity * 0.4) };
  return {
    at: 0.9,
    ms: 900 + intensity * 400,
    frame: (t) => [
      ...[0, 1]
        .slice(0, Math.ceil(run / 2))
        .flatMap((i) =>
          wave(`stock ${run} wave ${i}`, place, place.w * 1.2, 1.5 + intensity, during(t, i * 0.12, 0.45 + i * 0.12)),
        ),
      ...sparks(place, run > 1 ? burst : { ...burst, colours: ['#ffdb3d', '#fff8ea'] }, during(t, 0, 0.75)),
      ...(run > 1
        ? counter(run, above, (22 + place.w * 0.25) * (1 + intensity), inset(middle, 0, -place.w * 1.3), t)
        : []),
    ],
  };
}

/** The last cards of a pile each land with a wider ring. */
export function nearlyFull({ builds }: SkipBoLayout, pile: number, value: number): Effect {
  const place = at(builds, pile);
  const times = 1.3 + (value - 10) * 0.3;
  return { at: 0.9, ms: 400, frame: (t) => wave(`nearly ${value}`, place, place.w * 1.2, times, t) };
}

/** A finished pile opens into a fan, bursts, and is swept away to the draw pile. */
export function sweep({ builds, middle, draw }: SkipBoLayout, pile: number, cards: readonly Card[]): Effect {
  const place = at(builds, pile);
  const { w } = place;
  const stage = { x: mix(place.x, centre(middle).x, 0.8), y: place.y - w * 0.5 };
  const faces = cards.map((face, i) => card(face, w, 13 - cards.length + i));
  return {
    at: 0,
    ms: 1300,
    frame(t) {
      const [rise, open] = [smooth(during(t, 0, 0.25)), overshoot(during(t, 0.05, 0.42))];
      const fan = faces.flatMap((art, i): Sprite[] => {
        const angle = (i - (faces.length - 1) / 2) * 0.15 * open;
        const x = mix(place.x, stage.x, rise) + Math.sin(angle) * w * 1.9;
        const y = mix(place.y, stage.y, rise) + (1 - Math.cos(angle)) * w * 1.9;
        const [held, start] = [{ key: `swept ${i}`, art, x, y, angle }, 0.52 + (0.2 * i) / faces.length];
        const away = during(t, start, start + 0.27);
        if (away === 1) return [];
        return [away > 0 ? flight(held, faceDown(held.key, draw), away) : held];
      });
      return [...fan, ...sparks(stage, { key: 'swept spark', reach: w * 2.7, count: 16 }, during(t, 0.3, 0.9))];
    },
  };
}
