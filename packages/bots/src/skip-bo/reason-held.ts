// Why a plan ends the turn while a card could still be built.
import { emptyLine, type Line } from './line.ts';
import type { SkipBoReason, Theirs } from './reason-codes.ts';
import {
  cardsOf,
  gapTo,
  handAfter,
  isOnTheWay,
  nearest,
  ours,
  reachable,
  topsAfter,
  valuesOf,
} from './reason-facts.ts';
import type { Choice } from './search.ts';
import { cardOf, PILES, type SearchView, TOP, WILD } from './search-view.ts';

type Found = SkipBoReason | undefined;

const HAND = 5;

/** The next player's stock card, if building this number would bring a pile near it, and nearer than `line` leaves any. */
function fed(table: SearchView, line: Line, card: number): Theirs | undefined {
  if (card === WILD || (card === TOP && table.restarts)) return undefined;
  const { stocks } = table.rival;
  const { stock, gap } = nearest(table, [card % TOP], stocks);
  const feeds = gap < HAND && gap < nearest(table, valuesOf(line), stocks).gap;
  return feeds ? { seat: stock.seat, theirs: cardOf(stock.top), gap } : undefined;
}

/** Why the turn ends without a stock card that it could have built. */
export function stockLeft(table: SearchView, { line, ending }: Choice): Found {
  const start = emptyLine(table);
  const free = reachable(table, start, false);
  const stock = free === null ? reachable(table, start, true) : free;
  if (stock === null || stock === 'unknown') return undefined;
  const left = ours(table, stock);
  const theirs = fed(table, line, stock.top);
  if (theirs) return { code: 'stock-feeds', params: { ...left, ...theirs } };
  const cardsLeft = [...handAfter(table, line), ...topsAfter(table, line)];
  if (free === null && cardsLeft.includes(WILD)) return { code: 'stock-costs-wild', params: left };
  const draws = HAND - handAfter(table, line).length + Number(ending.type === 'discard');
  const isSupplied = table.supply >= HAND * table.players;
  if (draws > 0 && isSupplied) return { code: 'stock-waits', params: { ...left, draws } };
  return stock.top === WILD ? { code: 'wild-waits', params: left } : undefined;
}

/** Why a number that fits after the plan's builds stays where it is. */
export function cardHeld(table: SearchView, line: Line): Found {
  const values = valuesOf(line);
  // To speak against a card whose twin the plan builds would only confuse.
  const passedOver = [0, WILD, ...cardsOf(table, line)];
  const fitting = [...handAfter(table, line), ...topsAfter(table, line)].filter(
    (card) => !passedOver.includes(card) && gapTo(table, values, card) === 0,
  );
  if (fitting.length === 0) return undefined;
  const { stock, gap } = nearest(table, values, table.stocks);
  const aim = ours(table, stock);
  /** Our gap once the card is built, on the pile that suits us best. */
  function gapAfter(card: number): number {
    const piles = values.flatMap((value, pile) => (gapTo(table, [value], card) === 0 ? pile : []));
    return Math.min(...piles.map((pile) => nearest(table, values.with(pile, card % TOP), table.stocks).gap));
  }
  const known = (card: number) => card < TOP || !table.restarts;
  const theirTops = table.rival.discards.slice(0, PILES).map((pile) => pile.at(-1));

  const feeds = (card: number): Found => {
    const theirs = fed(table, line, card);
    return theirs && { code: 'card-feeds', params: { card, ...theirs } };
  };
  const frees = (card: number): Found =>
    card < TOP && theirTops.includes(card + 1) && gapTo(table, values, card + 1) > 0
      ? { code: 'card-frees', params: { card, seat: table.rival.seat, theirs: card + 1 } }
      : undefined;
  const forRun = (card: number): Found =>
    isOnTheWay(table, values, card, stock.top) && reachable(table, line, true) === null
      ? { code: 'card-for-run', params: { card, ...aim } }
      : undefined;
  const noHelp = (card: number): Found =>
    known(card) && gapAfter(card) >= gap ? { code: 'card-no-help', params: { card, ...aim } } : undefined;

  for (const why of [feeds, frees, forRun, noHelp]) {
    for (const card of fitting) {
      const reason = why(card);
      if (reason) return reason;
    }
  }
  return undefined;
}

/** A wild stays in the hand, or on top of a pile, as no run with it reaches a stock card yet. */
export function wildSaved(table: SearchView, { line, ending }: Choice): Found {
  const tops = topsAfter(table, line).filter((_, pile) => ending.type !== 'discard' || pile !== ending.pile);
  if (![...handAfter(table, line), ...tops].includes(WILD) || cardsOf(table, line).includes(WILD)) return undefined;
  if (reachable(table, emptyLine(table), true) !== null) return undefined;
  return { code: 'saves-wild', params: ours(table, nearest(table, valuesOf(line), table.stocks).stock) };
}
