// Each reason's claim, checked with the engine alone.
import { skipBo as game, partnerOf } from '@skiptable/engine/skip-bo';
import { expect, it } from 'vitest';
import { generalShare, hintAt, hintsOf } from '../../test/hints.js';
import { skipBoBot } from './index.ts';

const play = (state, text) => game.play(state, game.parseMove(text));
const builds = (state) =>
  game
    .legalMoves(state)
    .map(game.formatMove)
    .filter((text) => text.includes('>b'));
const team = (view, seat) => [seat, partnerOf(view, seat) ?? []].flat();
const stockTop = (view, seat) => view.players[seat].stock.at(-1);
const tops = (view, seat) => view.players[seat].discards.map((pile) => pile.at(-1));
const values = (view) => view.builds.map(({ value }) => value);

function cardOf(view, text) {
  const [, partner, kind, rest] = /^(p?)([hsd])(\w*)/.exec(text);
  const seat = partner ? partnerOf(view, view.turn) : view.turn;
  if (kind === 'h') return rest === 'W' ? rest : Number(rest);
  return kind === 's' ? stockTop(view, seat) : tops(view, seat)[rest - 1];
}

const willRestart = (view) =>
  view.rules.completed === 'restart' && !view.players.some(({ stock }) => stock.at(-1) === 1);

/** The numbers that would have to be built, one by one, on a pile that shows `value` before `card` fits. */
function way(view, value, card) {
  if (card === 'W' || card === value + 1 || (value === 0 && view.rules.opening === 'any')) return [];
  if (value === 11 && willRestart(view)) return { length: Infinity };
  const rest = way(view, (value + 1) % 12, card);
  return rest.length === Infinity ? rest : [value + 1, ...rest];
}
const gap = (view, card, shown = values(view)) => Math.min(...shown.map((value) => way(view, value, card).length));
const sideGap = (view, seat, shown) =>
  Math.min(...team(view, seat).flatMap((one) => (stockTop(view, one) ? gap(view, stockTop(view, one), shown) : [])));

/** Whether the mover can build from one of these stocks with no card that is yet to be seen. */
function reaches(
  state,
  sources,
  wilds,
  hand = game.toPosition(state).players[game.turn(state)].hand.length,
  seen = new Set(),
) {
  const view = game.toPosition(state);
  const key = `${values(view).sort()} ${hand && view.players[view.turn].hand} ${view.players.map(({ discards }) => discards.map((pile) => pile.length))}`;
  if (seen.has(key)) return false;
  seen.add(key);
  const moves = builds(state);
  if (moves.some((text) => sources.includes(text.split('>')[0]))) return true;
  return moves.some((text) => {
    if (/^p?s/.test(text) || (text[0] === 'h' && hand === 0) || (!wilds && cardOf(view, text) === 'W')) return false;
    const { state: next, events } = play(state, text);
    return (
      !events.some(({ type }) => type === 'restart') &&
      reaches(next, sources, wilds, hand - Number(text[0] === 'h'), seen)
    );
  });
}

function read({ before, after, moves, params }) {
  const built = moves.filter((text) => text.includes('>b'));
  const last = moves.at(-1);
  const states = [before];
  for (const text of moves.slice(0, -1)) states.push(play(states.at(-1), text).state);
  const beforeLast = states.at(-1);
  const spends = (card) => built.some((text, i) => cardOf(game.toPosition(states[i]), text) === card);
  /** The table once the builds are made, before any discard. */
  const paused = last.includes('>b') ? after : beforeLast;
  const [start, then, end] = [before, paused, after].map(game.toPosition);
  const me = start.turn;
  const source = params.owner === 'partner' ? 'ps' : 's';
  const pile = /^h\w+>d(\d)/.exec(last)?.[1];
  const discarded = pile && cardOf(then, last);
  const ends = !last.includes('>b');
  const fitting = builds(paused).filter((text) => !/^p?s/.test(text) && cardOf(then, text) === params.card);
  const ourTops = (view) => team(view, me).flatMap((seat) => tops(view, seat));
  return {
    ...{ before, paused, start, then, end, me, source, built, last, ends, discarded, ourTops, p: params },
    next: (me + 1) % start.players.length,
    lastCard: last !== 'end' && cardOf(game.toPosition(beforeLast), last),
    did: (type) =>
      play(beforeLast, last).events.some((event) => event.type === type && (type !== 'draw' || event.seat === me)),
    onto: pile && tops(then, me)[pile - 1],
    kept: end.players[me].hand,
    spends,
    holds: ends && fitting.length > 0 && !spends(params.card),
    /** What the piles would show after each way to build the card that is held. */
    ifBuilt: fitting.map((text) => values(then).with(/>b(\d)/.exec(text)[1] - 1, params.card % 12)),
    leavesStock: () => !built.some((text) => /^p?s/.test(text)) && reaches(before, [source], true),
  };
}

const feeds = ({ then, next, p }, card) =>
  gap(then, p.theirs, [card % 12]) === p.gap &&
  p.gap < sideGap(then, next) &&
  team(then, next).includes(p.seat) &&
  stockTop(then, p.seat) === p.theirs;
const endsWith = (h, source) => h.last.startsWith(`${source}>`) && h.lastCard === (h.p.card ?? h.p.stock);
const emptiesHand = (h) => !h.ends && h.did('draw');
const isOnAWay = ({ then, p }, holds) =>
  values(then)
    .map((value) => way(then, value, p.stock))
    .filter(({ length }) => length === gap(then, p.stock))
    .some((numbers) => numbers.includes(p.card)) === holds;
const isInOrder = (card, onto) => onto === card || (card !== 'W' && onto === card + 1);

const CLAIMS = {
  'plays-stock': (h) => endsWith(h, 's') && h.built.length === 1,
  'builds-first': (h) =>
    endsWith(h, h.source) &&
    h.built.length === h.p.builds &&
    h.p.builds > 1 &&
    builds(h.before).some((text) => text.startsWith(h.source)),
  'reaches-stock': (h) => endsWith(h, 's') && h.built.length === h.p.builds,
  'partner-stock': (h) => endsWith(h, 'ps') && h.built.length === h.p.builds,
  'draws-first': (h) => emptiesHand(h) && builds(h.paused).some((text) => text.startsWith(h.source)),
  'draws-instead': (h) => emptiesHand(h) && h.leavesStock(),
  'empties-hand': (h) => emptiesHand(h) && h.built.length === h.p.builds,
  'restarts-pile': (h) => h.did('restart') && h.built.length === h.p.builds,
  'stock-feeds': (h) => h.ends && h.leavesStock() && feeds(h, h.p.stock),
  'stock-costs-wild': (h) => h.ends && h.leavesStock() && !reaches(h.before, [h.source], false),
  'stock-waits': (h) => h.ends && h.leavesStock() && h.kept.length + h.p.draws === 5,
  'wild-waits': (h) => h.ends && h.leavesStock() && h.p.stock === 'W',
  'blocks-stock': ({ start, then, next, p }) =>
    team(start, next).includes(p.seat) &&
    stockTop(start, p.seat) === p.card &&
    gap(start, p.card, values(then)) > gap(start, p.card),
  'card-feeds': (h) => h.holds && feeds(h, h.p.card),
  'card-frees': ({ holds, then, next, p, ifBuilt }) =>
    holds &&
    p.seat === next &&
    tops(then, next).includes(p.theirs) &&
    gap(then, p.theirs) > 0 &&
    ifBuilt.every((shown) => gap(then, p.theirs, shown) === 0),
  'card-for-run': (h) => h.holds && isOnAWay(h, true) && !reaches(h.paused, [h.source], true),
  'card-no-help': (h) => h.holds && h.ifBuilt.every((shown) => gap(h.then, h.p.stock, shown) >= gap(h.then, h.p.stock)),
  'nears-stock': ({ start, then, p }) => gap(start, p.stock, values(then)) === p.gap && p.gap < gap(start, p.stock),
  'frees-pile': ({ start, end, me, p }) => tops(start, me)[p.pile - 1] && !tops(end, me)[p.pile - 1],
  'uncovers-card': (h) =>
    h
      .ourTops(h.end)
      .some((top, i) => top === h.p.card && top === h.ourTops(h.then)[i] && top !== h.ourTops(h.start)[i]),
  'keeps-order': (h) => h.onto === h.p.onto && isInOrder(h.discarded, h.onto),
  'saves-wild': (h) =>
    h.ends && !h.spends('W') && [...h.kept, ...h.ourTops(h.end)].includes('W') && !reaches(h.before, ['s', 'ps'], true),
  'discards-twin': (h) => h.kept.includes(h.discarded),
  'covers-twin': (h) => h.onto === h.p.onto && [...h.kept, ...h.ourTops(h.end)].includes(h.onto),
  'needed-last': (h) => gap(h.then, h.discarded) === h.p.gap && h.kept.every((card) => gap(h.then, card) < h.p.gap),
  'starts-pile': (h) => h.discarded && h.onto === undefined,
  'needed-sooner': (h) => h.onto === h.p.onto && gap(h.then, h.discarded) < gap(h.then, h.onto),
  'off-the-way': (h) => h.onto === h.p.card && isOnAWay(h, false),
  'clears-cards': (h) => h.built.length === h.p.builds,
  'spare-card': (h) => h.discarded === h.p.card,
  'ends-turn': (h) => h.last === 'end' && h.kept.length === h.p.held,
};

const OF_THE_DISCARD = ['keeps-order', 'discards-twin', 'covers-twin', 'needed-last', 'starts-pile', 'needed-sooner'];

function isTrue(hint) {
  const h = read(hint);
  const namesOurStock = !h.p.owner || cardOf(h.start, h.source) === h.p.stock;
  const namesTheDiscard = !OF_THE_DISCARD.includes(hint.code) || h.discarded === h.p.card;
  return namesOurStock && namesTheDiscard && CLAIMS[hint.code](h);
}

/** A table for two at which the mover has built already, and nothing is left to draw. */
function late(stock, hand, discards = [[], [], [], []]) {
  const position = game.toPosition(game.setup({ opening: 'one' }, '').state);
  const rival = { stock: [9, 9, 9, 9, 9, 5], hand: [4, 10, 12, 12], discards: [[8, 8], [4], [], [10, 5]] };
  const builds = [0, 2, 2, 1].map((value) => ({ cards: [1, 2].slice(0, value), value }));
  const players = [{ stock: [6, 6, 6, 6, 6, stock], hand, discards }, rival];
  return game.fromPosition({ ...position, draw: [], builds, played: 1, players });
}

/** What games seldom come to. */
const RARE = [
  late(9, []),
  late(9, [2], [[9], [10], [10], [10]]),
  late(11, [11], [[7], [4], [5], [8]]),
  late('W', [2, 2, 2, 4, 12], [[7], [12], [], [1]]),
];

const TABLES = [
  { rules: 'classic', stock: 20 },
  { rules: 'open', stock: 20 },
  { rules: 'classic', players: 3, stocks: [10, 15, 20], discard: 'optional' },
  { rules: 'classic', players: 4, partners: true, stock: 10 },
  { rules: 'open', players: 5, completed: 'restart', stock: 10 },
  { rules: 'open', players: 6, partners: true, stock: 10 },
];

it('every reason is true of its position, and few are general', () => {
  const all = RARE.map((state) => hintAt(game, skipBoBot, state, { level: 'expert' }));
  for (const options of TABLES) {
    const seeds = options.players > 3 ? ['0'] : ['0', '1'];
    const hints = seeds.flatMap((seed) => [...hintsOf(game, skipBoBot, options, seed, { level: 'expert' })]);
    expect(generalShare(hints), JSON.stringify(options)).toBeLessThanOrEqual(0.1);
    all.push(...hints);
  }
  const untrue = all.filter((hint) => !isTrue(hint)).slice(0, 3);
  expect(
    untrue.map(({ code, params, moves, before }) =>
      JSON.stringify([code, params, moves, game.view(before, game.turn(before))]),
    ),
  ).toEqual([]);
  expect([...new Set(all.map(({ code }) => code))].sort()).toEqual(Object.keys(CLAIMS).sort());
});

it('a stock card behind a restart is out of reach, even for a mover who has every number', () => {
  const position = game.toPosition(late(2, [12], [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], [], [], []]));
  const builds = position.builds.map(() => ({ cards: [1, 2, 3], value: 3 }));
  const state = game.fromPosition({ ...position, builds, rules: { ...position.rules, completed: 'restart' } });
  expect(isTrue(hintAt(game, skipBoBot, state, { level: 'expert' }))).toBe(true);
});
