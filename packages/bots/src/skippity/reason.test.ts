// Each reason's claim, checked with the engine alone.
import { skippity as game } from '@skiptable/engine/skippity';
import { expect, it } from 'vitest';
import { generalShare, hintAt, hintsOf } from '../../test/hints.js';
import { skippityBot } from './index.ts';

const COLOURS = [...'ROYGB'];
const count = (text, colour) => text.split(colour).length - 1;
const captured = (state, seat) => game.toPosition(state).captured[seat];
const stacks = (state, seat) => COLOURS.map(count.bind(null, captured(state, seat)));
const sets = (state, seat) => Math.min(...stacks(state, seat));
const lacks = (state, seat, colour) => count(captured(state, seat), colour) === sets(state, seat);
const onBoard = (state, colour) => count(game.toPosition(state).board.join(''), colour);

/** Every way to finish the mover's turn. */
function turnsFrom(state, hops = [], taken = []) {
  return game.legalMoves(state).flatMap((move) => {
    const text = game.formatMove(move);
    const { state: next, events } = game.play(state, move);
    const colours = [...taken, ...events.flatMap((event) => (event.type === 'capture' ? event.colour : []))];
    const made = text === 'end' ? hops : [...hops, text];
    const goesOn = !events.some(({ type }) => type === 'turn' || type === 'over');
    return goesOn ? turnsFrom(next, made, colours) : { hops: made, taken: colours, state: next };
  });
}

function read({ before, after, moves, params }) {
  const me = game.turn(before);
  const next = (me + 1) % game.toPosition(before).captured.length;
  const hops = moves.filter((move) => move !== 'end');
  const all = turnsFrom(before);
  const plan = all.find((turn) => turn.hops.join() === hops.join());
  const longest = (state) => Math.max(0, ...turnsFrom(state).map((turn) => turn.hops.length));
  function canSet(state) {
    const held = stacks(state, game.turn(state));
    const lacked = COLOURS.filter((_, i) => held[i] === Math.min(...held));
    return turnsFrom(state).some(({ taken }) => lacked.every((colour) => taken.includes(colour)));
  }
  const canTake = (state, colour) => turnsFrom(state).some(({ taken }) => taken.includes(colour));
  const kinds = {
    'hop-on': (turn) =>
      hops.length === params.captures && turn !== plan && hops.every((hop, i) => turn.hops[i] === hop),
    set: (turn) => sets(turn.state, me) > sets(before, me),
    chain: (turn) => turn.hops.length === params.length && all.every((other) => other.hops.length <= params.length),
    colour: (turn) => lacks(before, me, params.wanted) && turn.taken.includes(params.wanted),
  };
  function eachPassed(holds) {
    const passed = all.filter(kinds[params.instead]);
    return passed.length > 0 && !passed.includes(plan) && passed.every(holds);
  }
  return { ...params, before, after, moves, me, next, all, plan, longest, canSet, canTake, eachPassed };
}

function winsFrom(state, seat, known = new Map()) {
  const outcome = game.outcome(state);
  if (outcome) return outcome.winners.join() === String(seat);
  const key = JSON.stringify(game.toPosition(state));
  const wins = (turn) => winsFrom(turn.state, seat, known);
  if (!known.has(key)) known.set(key, turnsFrom(state)[game.turn(state) === seat ? 'some' : 'every'](wins));
  return known.get(key);
}

const CLAIMS = {
  'forces-win': (h) => h.plan.hops.length === h.captures && winsFrom(h.after, h.me),
  'avoids-set': (h) => h.seat === h.next && !h.canSet(h.after) && h.eachPassed(({ state }) => h.canSet(state)),
  'avoids-chain': (h) =>
    h.seat === h.next &&
    h.chain > Math.max(1, h.longest(h.after)) &&
    h.eachPassed(({ state }) => h.longest(state) >= h.chain),
  'avoids-colour': (h) =>
    h.seat === h.next &&
    lacks(h.before, h.seat, h.colour) &&
    !h.canTake(h.after, h.colour) &&
    h.eachPassed(({ state }) => h.canTake(state, h.colour)),
  'can-wait': (h) =>
    h.seat === h.next &&
    h.plan.taken[0] === h.colour &&
    h.eachPassed(() => !game.outcome(h.after)) &&
    turnsFrom(h.after).every(
      ({ state }) => game.turn(state) === h.me && (h.wanted ? h.canTake(state, h.wanted) : h.canSet(state)),
    ),
  'no-nearer'(h) {
    const toFind = (state) =>
      stacks(state, h.me).reduce((sum, held) => sum + Math.max(0, sets(h.after, h.me) + 1 - held), 0);
    return h.eachPassed(({ state }) => toFind(state) >= toFind(h.after));
  },
  'takes-more': (h) => h.most < h.plan.hops.length && h.eachPassed(({ hops }) => hops.length <= h.most),
  'scarcer-first': (h) =>
    h.plan.taken.includes(h.colour) &&
    onBoard(h.before, h.colour) === h.left &&
    h.eachPassed(({ taken }) => taken.every((colour) => onBoard(h.before, colour) > h.left)),
  'completes-set': (h) => sets(h.after, h.me) === h.sets && h.sets > sets(h.before, h.me),
  'stops-short': (h) => h.moves.at(-1) === 'end' && h.plan.hops.length === h.captures,
  'only-turn': (h) => h.all.length === 1 && h.plan.hops.length === h.captures,
  'blocks-set': (h) =>
    h.canSet(game.fromPosition({ ...game.toPosition(h.before), turn: h.seat, chain: null })) &&
    h.seat === h.next &&
    !h.canSet(h.after),
  'long-chain': (h) => h.captures >= 3 && h.plan.hops.length === h.captures,
  'needed-colour': (h) => lacks(h.before, h.me, h.colour) && h.plan.taken.includes(h.colour),
  'takes-theirs': (h) =>
    h.seat !== h.me &&
    lacks(h.before, h.seat, h.colour) &&
    h.plan.taken.includes(h.colour) &&
    onBoard(h.after, h.colour) === h.left,
  'leaves-no-chain': (h) =>
    h.seat === h.next &&
    h.longest(h.after) === 1 &&
    h.all.length === h.turns &&
    h.all.filter(({ state }) => h.longest(state) > 1).length === h.risky,
  'later-set': (h) =>
    h.plan.taken.includes(h.colour) &&
    count(captured(h.before, h.me), h.colour) === h.set - 1 &&
    h.all.every(({ taken }) => taken.every((colour) => count(captured(h.before, h.me), colour) >= h.set - 1)),
  'best-trade': (h) => h.plan.hops.length === h.captures,
};

/** A hint that is asked for after the first hop of a chain, for each turn that could start with one. */
const inChains = (hints) =>
  hints.flatMap(({ before }) => {
    const chained = game
      .legalMoves(before)
      .map((move) => game.play(before, move).state)
      .find((state) => game.toPosition(state).chain);
    return chained ? hintAt(game, skippityBot, chained, { level: 'hard' }) : [];
  });

/** Each with the seeds of its games. */
const TABLES = [
  [{ players: 2 }, 'b'],
  [{ players: 2, size: 8 }, 'abc'],
  [{ players: 3, size: 8 }, 'abcd'],
  [{ players: 4, size: 8 }, 'abcd'],
];

it('every reason is true of its position, at the start of a turn and in a chain, and few are general', () => {
  const seen = new Set();
  for (const [table, seeds] of TABLES) {
    // The expert takes seconds for a game, so its share is the benchmark's to measure.
    const hints = [...seeds].flatMap((seed) => [...hintsOf(game, skippityBot, table, seed, { level: 'hard' })]);
    const others = table.size
      ? [...inChains(hints.slice(0, 50)), ...hintsOf(game, skippityBot, table, 'c', { skill: 2 })]
      : [];
    for (const hint of [...hints, ...others]) {
      const { code, params, moves, before } = hint;
      if (!CLAIMS[code](read(hint)))
        expect.fail(JSON.stringify({ code, params, moves, view: game.toPosition(before) }));
      seen.add(code);
    }
    expect(generalShare(hints), JSON.stringify(table)).toBeLessThanOrEqual(0.1);
  }
  expect([...seen].sort()).toEqual(Object.keys(CLAIMS).sort());
});
