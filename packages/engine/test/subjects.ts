import fc from 'fast-check';
import { applyEvent as applySkipBoEvent, skipBo } from '../src/skip-bo/index.ts';
import { applyEvent as applySkippityEvent, skippity } from '../src/skippity/index.ts';

const upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
const pairs = (starts, sign, ends) => starts.flatMap((start) => ends.map((end) => `${start}${sign}${end}`));

const squares = pairs([...'abcdefghij'], '', upTo(10));
const cards = [...upTo(12), 'W'];
const sources = ['s', 'ps', ...pairs(['h'], '', cards), ...pairs(['d', 'pd'], '', upTo(4))];
const targets = [...pairs(['b', 'd'], '', upTo(4)), ...pairs(['b1', 'b2', 'b3', 'b4'], '=', upTo(12))];

const mixes = ['any', 'one'].flatMap((opening) =>
  ['reshuffle', 'aside', 'restart'].flatMap((completed) =>
    ['optional', 'required'].map((discard) => ({ opening, completed, discard })),
  ),
);

const firstOf = (players) => fc.nat(players - 1);

const seatings = [
  ...[2, 3, 4, 5, 6].map((players) => ({ players })),
  ...[4, 6].map((players) => ({ players, partners: true })),
];

/** Each mix of rules meets equal and unequal stocks by turns: both with partners, and both without. */
function skipBoTable({ players, partners }, rules, unequal) {
  const max = { 5: 27, 6: 22 }[players] ?? 30;
  const sizes = unequal
    ? { stocks: fc.array(fc.integer({ min: 5, max }), { minLength: players, maxLength: players }) }
    : { stock: fc.integer({ min: 10, max }) };
  const fixed = Object.entries({ players, partners, rules }).map(([name, value]) => [name, fc.constant(value)]);
  return fc.record({ ...Object.fromEntries(fixed), first: firstOf(players), ...sizes });
}

/** The position with every card that a seat may not see moved to another hidden place, bar one about to be played. */
function disguiseCards(position, seat, moveText) {
  const twin = structuredClone(position);
  const places = twin.draw.map((_, i) => [twin.draw, i]);
  twin.players.forEach(({ stock, hand }, owner) => {
    for (let i = 0; i < stock.length - 1; i++) places.push([stock, i]);
    if (owner === seat) return;
    const played = owner === twin.turn ? hand.findIndex((card) => moveText.startsWith(`h${card}>`)) : -1;
    for (const i of hand.keys()) if (i !== played) places.push([hand, i]);
  });
  const faces = places.map(([pile, i]) => pile[i]).reverse();
  for (const [n, [pile, i]] of places.entries()) pile[i] = faces[n];
  return twin;
}

/** What the property suite needs to know of each game. */
export const subjects = [
  {
    game: skippity,
    applyEvent: applySkippityEvent,
    tables: [2, 3, 4].flatMap((players) =>
      [8, 10].map((size) =>
        fc.record({ players: fc.constant(players), first: firstOf(players), size: fc.constant(size) }),
      ),
    ),
    runs: 2,
    everyMove: ['end', ...pairs(squares, '-', squares)],
    pieces: ({ board, captured }) => [...[...board, ...captured].join('').replaceAll('.', '')],
    pieceCount: ({ size }) => (size === 8 ? 60 : 96),
    disguise: (position) => position,
    turnsUp: () => false,
    reaches: ['hop', 'capture', 'set', 'chain', 'turn', 'over sets', 'over skippers'],
  },
  {
    game: skipBo,
    applyEvent: applySkipBoEvent,
    tables: seatings.flatMap((seating, i) => mixes.map((rules, j) => skipBoTable(seating, rules, (i + j) % 2 === 1))),
    runs: 1,
    everyMove: ['end', ...pairs(sources, '>', targets)],
    pieces: ({ draw, aside, builds, players }) =>
      draw.concat(
        aside,
        ...builds.map((build) => build.cards),
        ...players.flatMap(({ stock, hand, discards }) => [stock, hand, ...discards]),
      ),
    pieceCount: () => 162,
    disguise: disguiseCards,
    turnsUp: (event, seat) =>
      event.type === 'reveal' || event.type === 'restart' || (event.type === 'draw' && event.seat === seat),
    reaches: [
      'build',
      'discard',
      'pass',
      'complete draw',
      'complete aside',
      'restart',
      'shuffle',
      'over stock',
      'over blocked',
    ],
  },
];
