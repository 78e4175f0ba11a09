import { type Card, partnerOf, type SkipBoEvent, type SkipBoPosition } from '@skiptable/engine/skip-bo';
import { intensityOf } from '../art/effects.ts';
import { at, distance } from '../art/geometry.ts';
import { arch, blend, during, faded, find, jitter, type Sprite, smooth, without } from '../art/sprite.ts';
import { VICTORY_MS, victory } from '../art/victory.ts';
import type { Clip, ClipContext } from '../drawing.ts';
import { nearlyFull, stockLanding, stockRun, sweep } from './effects.ts';
import { faceDown, flight } from './flight.ts';
import type { SkipBoLayout } from './layout.ts';
import { keys } from './picture.ts';

type Take = ClipContext<SkipBoPosition, SkipBoLayout>;
type Event<Type> = Extract<SkipBoEvent, { type: Type }>;

/** The halves of the draw pile part, and riffle back together. */
function shuffle({ to, layout, before }: Take): Clip {
  const { w } = layout.draw;
  const cards = Array.from({ length: 8 }, (_, i) => ({
    card: faceDown(`riffle ${i}`, layout.draw),
    side: i % 2 ? 1 : -1,
  }));
  return {
    ms: before.players.some(({ stock }) => stock.length > 0) ? 480 : 750,
    frame: (t) => [
      ...to,
      ...cards.map(({ card, side }, i) => {
        const out = smooth(during(t, 0, 0.25)) - smooth(during(t, 0.3 + i * 0.07, 0.48 + i * 0.07));
        return { ...card, x: card.x + side * out * w * 0.5, y: card.y - out * i * w * 0.03, angle: side * out * 0.25 };
      }),
    ],
  };
}

const MOST_IN_AIR = 8;

const isCount = ({ key }: Sprite) => key.startsWith('count');

/** One card at a time to each stock in turn. */
function deal({ before, after, to, layout, picture }: Take): Clip {
  const sizes = after.players.map(({ stock }) => stock.length);
  /** The seat that gets each card. */
  const order = Array.from({ length: Math.max(...sizes) }, (_, n) =>
    [...sizes.keys()].filter((seat) => n < at(sizes, seat)),
  ).flat();
  const total = order.length;
  const ms = Math.min(2400, 700 + total * 22);
  const airTime = 340 / ms;
  const gap = (1 - airTime) / total;
  const counts = to.filter(isCount);
  // In a fast deal, more cards in the air would only blur, so some rounds go unseen.
  const stride = Math.ceil(airTime / gap / MOST_IN_AIR);
  const isSeen = (n: number) => Math.floor((total - 1 - n) / sizes.length) % stride === 0;
  return {
    ms,
    frame(t) {
      const left = Math.min(total, Math.floor(t / gap) + 1);
      const landed = Math.max(0, Math.min(total, Math.floor((t - airTime) / gap) + 1));
      const players = before.players.map((player, seat) => ({
        ...player,
        stock: order.slice(0, landed).flatMap((owner) => (owner === seat ? [null] : [])),
      }));
      const flying = Array.from({ length: left - landed }, (_, i) => {
        const n = left - 1 - i;
        const progress = during(t, n * gap, n * gap + airTime);
        const end = faceDown(`dealt ${n}`, at(layout.seats, at(order, n)).stock);
        return { ...flight(faceDown('', layout.draw), end, progress), angle: arch(progress) * 0.5 * jitter(n) };
      });
      // Each new count would have to be painted, and would be gone before it could be read.
      const lying = picture({ ...before, players, draw: before.draw.slice(left) }).filter((sprite) => !isCount(sprite));
      return [
        ...lying,
        ...flying.filter((_, i) => isSeen(left - 1 - i)),
        ...counts.map((count) => faded(count, during(t, 0.9, 1))),
      ];
    },
  };
}

function reveal({ seat }: Event<'reveal'>, { from, to, after }: Take): Clip {
  const key = keys.stock(seat, at(after.players, seat).stock.length);
  const [back, face] = [find(from, key), find(to, key)];
  return { ms: 280, frame: (t) => to.map((sprite) => (sprite === face ? flight(back, face, t) : sprite)) };
}

function draw({ seat }: Event<'draw'>, { from, to, layout }: Take): Clip {
  const drawn = to.filter(({ key }) => key.startsWith(`hand ${seat} `) && !from.some((old) => old.key === key));
  const rest = without(to, ...drawn.map(({ key }) => key));
  const makingRoom = blend(from, rest);
  const ms = 330 + drawn.length * (seat === layout.near ? 100 : 50);
  return {
    ms,
    frame(t) {
      const progress = (i: number) => {
        const start = (i / drawn.length) * (1 - 330 / ms);
        return during(t, start, start + 330 / ms);
      };
      const landed = drawn.filter((_, i) => progress(i) === 1);
      const gliding = new Map(makingRoom(smooth(during(t, 0, 0.5))).map((sprite) => [sprite.key, sprite]));
      const flying = drawn.flatMap((card, i) =>
        progress(i) % 1 ? flight(faceDown('', layout.draw), card, progress(i)) : [],
      );
      return [
        ...to.flatMap((sprite) => (landed.includes(sprite) ? sprite : (gliding.get(sprite.key) ?? []))),
        ...flying,
      ];
    },
  };
}

/** The hand card that leaves, and the rest. Of twins the held one goes, so it swaps keys with the last. */
function leaveHand(seat: number, card: Card, { from, before }: Take): [Sprite, Sprite[]] {
  const { hand } = at(before.players, seat);
  const face = hand.includes(card) ? card : null;
  const last = find(from, keys.hand(seat, face, hand.lastIndexOf(face) - hand.indexOf(face)));
  const leaving = from.find(({ held, art: { key } }) => held && key === last.art.key) ?? last;
  const rest = without(from, leaving.key).map((sprite) => (sprite === last ? { ...last, key: leaving.key } : sprite));
  return [leaving, rest];
}

function leavePile(key: string, { from }: Take): [Sprite, Sprite[]] {
  return [find(from, key), without(from, key)];
}

function move([start, others]: [Sprite, Sprite[]], key: string, seat: number, { to, layout }: Take, flair = 0): Clip {
  const end = find(to, key);
  const rest = blend(without(others, `glow ${start.key}`), without(to, key));
  // Another seat's card travels more slowly, so that it can be followed by eye.
  const ms = seat === layout.near && start.held ? 170 + Math.min(200, distance(start, end)) : 560;
  return { ms, frame: (t) => [...rest(smooth(t)), flight(start, end, t, flair)] };
}

function build({ seat, source, card, pile, value }: Event<'build'>, take: Take): Clip {
  const owner = 'partner' in source ? (partnerOf(take.before, seat) ?? seat) : seat;
  const { stock, discards } = at(take.before.players, owner);
  const leaving =
    source.from === 'hand'
      ? leaveHand(seat, card, take)
      : source.from === 'stock'
        ? leavePile(keys.stock(owner, stock.length), take)
        : leavePile(keys.discard(owner, source.pile, at(discards, source.pile).length), take);
  const key = keys.build(pile, at(take.after.builds, pile).cards.length);
  if (source.from !== 'stock') {
    return {
      ...move(leaving, key, seat, take),
      effect: value >= 10 ? nearlyFull(take.layout, pile, value) : undefined,
    };
  }
  const run = Math.max(1, stockRun(take.moves));
  return { ...move(leaving, key, seat, take, intensityOf(run + 1)), effect: stockLanding(take.layout, pile, run) };
}

function discard({ seat, card, pile }: Event<'discard'>, take: Take): Clip {
  const height = at(at(take.after.players, seat).discards, pile).length;
  return move(leaveHand(seat, card, take), keys.discard(seat, pile, height), seat, take);
}

function complete({ pile }: Event<'complete'>, { from, before, layout }: Take): Clip {
  const rest = from.filter(({ key }) => !key.startsWith(`build ${pile} `));
  return { ms: 820, frame: () => rest, effect: sweep(layout, pile, at(before.builds, pile).cards) };
}

/** The draw pile's top card turns over on its way to the empty slot. */
function restart({ pile, card }: Event<'restart'>, { to, layout }: Take): Clip | null {
  if (card === null) return null;
  const end = find(to, keys.build(pile, 1));
  return { ms: 480, frame: (t) => [...without(to, end.key), flight(faceDown('', layout.draw), end, t)] };
}

export function clip(event: SkipBoEvent, take: Take): Clip | null {
  switch (event.type) {
    case 'shuffle':
      return shuffle(take);
    case 'deal':
      return deal(take);
    case 'reveal':
      return reveal(event, take);
    case 'draw':
      return draw(event, take);
    case 'build':
      return build(event, take);
    case 'discard':
      return discard(event, take);
    case 'complete':
      return complete(event, take);
    case 'restart':
      return restart(event, take);
    case 'pass':
      return { ms: 500, frame: () => take.to };
    case 'over':
      return { ms: VICTORY_MS, frame: () => take.to, effect: victory(take.layout, event.winners, take.viewer) };
    case 'start':
    case 'turn':
      return null;
  }
}
