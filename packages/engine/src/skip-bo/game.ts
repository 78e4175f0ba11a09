// Skip-Bo: cards from hand, stock and discard piles go on four shared piles that run up to 12.
// A discard ends the turn. The first player to empty their stock wins; with partners, the first pair.
import { at } from '../core/check.ts';
import type { SampledGame, Step } from '../core/game.ts';
import { seedRandom, shuffle } from '../core/random.ts';
import { DECK, emptyTable } from './cards.ts';
import { legalMoves } from './legal.ts';
import { formatMove, parseMove } from './notation.ts';
import { OWN_OPTIONS, resolveOptions, SEATS } from './options.ts';
import { drawUp, play } from './play.ts';
import { fromPosition } from './position.ts';
import { sample } from './sample.ts';
import { isOver, result } from './score.ts';
import type { SkipBoEvent, SkipBoMove, SkipBoOptions, SkipBoPosition, SkipBoState } from './types.ts';
import { redact, toPosition, view } from './view.ts';

function setup(options: SkipBoOptions, seed: string): Step<SkipBoState, SkipBoEvent> {
  const resolved = resolveOptions(options);
  const { players: seats, first, rules, partners } = resolved;
  const sizes = 'stocks' in resolved ? resolved.stocks : Array.from({ length: seats }, () => resolved.stock);
  const [draw, random] = shuffle(DECK, seedRandom(seed));
  const start = { type: 'start', players: seats, rules: { ...rules }, ...(partners && { partners }) } as const;
  const table = emptyTable({ ...start, rules }, draw);
  const players = table.players.map((player, seat) => ({ ...player, stock: draw.splice(-at(sizes, seat)) }));
  const state = { ...table, players, turn: first, random };
  const events: SkipBoEvent[] = [
    start,
    { type: 'shuffle', count: DECK.length },
    { type: 'deal', stock: Math.max(...sizes), ...('stocks' in resolved && { stocks: sizes }) },
    ...players.map(({ stock }, seat): SkipBoEvent => ({ type: 'reveal', seat, card: at(stock, stock.length - 1) })),
    { type: 'turn', seat: first },
  ];
  drawUp(state, events);
  return { state, events };
}

/** The rules of Skip-Bo. */
export const skipBo: SampledGame<SkipBoState, SkipBoMove, SkipBoPosition, SkipBoEvent, SkipBoOptions> = {
  id: 'skip-bo',
  seats: SEATS,
  hides: true,
  match: { target: 500, scorelessRounds: 3 },
  ownOptions: OWN_OPTIONS,
  resolveOptions,
  setup,
  players: (state) => state.players.length,
  turn: (state) => state.turn,
  legalMoves,
  play,
  outcome(state) {
    if (!isOver(state)) return null;
    const { winners, scores } = result(state);
    return { winners, scores };
  },
  view,
  redact,
  reveals: (event) => event.type === 'draw' || event.type === 'reveal' || event.type === 'restart',
  parseMove,
  formatMove,
  toPosition,
  fromPosition,
  sample,
  optionsIn: ({ rules, partners }) => ({ rules: { ...rules }, partners }),
};
