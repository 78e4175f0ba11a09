import { emptyLine, heightOf, type Line, stockOf } from './line.ts';
import type { SkipBoReason } from './reason-codes.ts';
import { keepsOrder, whyDiscard } from './reason-discard.ts';
import { gapTo, handAfter, nearest, ours, reachable, topsAfter, valuesOf } from './reason-facts.ts';
import { cardHeld, stockLeft, wildSaved } from './reason-held.ts';
import type { Choice } from './search.ts';
import { cardOf, PILES, type SearchView } from './search-view.ts';

export type { SkipBoReason };

type Found = SkipBoReason | undefined;

/** A stock card with more cards than this before it is too far off for a block to be the first thing to say. */
const CLOSE = 3;

const valuesBefore = (table: SearchView) => table.builds.map(({ value }) => value);

function toStock(table: SearchView, line: Line): SkipBoReason {
  const stock = stockOf(table, line);
  const [card, builds] = [cardOf(stock.top), line.length];
  if (builds > 1 && gapTo(table, valuesBefore(table), stock.top) === 0) {
    return { code: 'builds-first', params: { ...ours(table, stock), builds } };
  }
  if (stock.seat !== table.seat) return { code: 'partner-stock', params: { card, builds } };
  return builds === 1 ? { code: 'plays-stock', params: { card } } : { code: 'reaches-stock', params: { card, builds } };
}

function toDraw(table: SearchView, line: Line): SkipBoReason {
  const { stock, gap } = nearest(table, valuesOf(line), table.stocks);
  const stillFits = gap === 0 && !(table.restarts && line.finished);
  if (stillFits) return { code: 'draws-first', params: ours(table, stock) };
  const passed = reachable(table, emptyLine(table), true);
  return passed && passed !== 'unknown'
    ? { code: 'draws-instead', params: ours(table, passed) }
    : { code: 'empties-hand', params: { builds: line.length } };
}

/** The builds leave the next player's side further from a stock card, which was within `most` cards. */
function blocks(table: SearchView, line: Line, most: number): Found {
  const { stocks } = table.rival;
  const { stock, gap } = nearest(table, valuesBefore(table), stocks);
  if (gap > most || nearest(table, valuesOf(line), stocks).gap <= gap) return undefined;
  return { code: 'blocks-stock', params: { seat: stock.seat, card: cardOf(stock.top) } };
}

/** What the builds of a plan that ends the turn are good for. */
function whyBuild(table: SearchView, { line, ending }: Choice): Found {
  if (line.length === 0) return undefined;
  const { stock, gap } = nearest(table, valuesOf(line), table.stocks);
  if (gap < nearest(table, valuesBefore(table), table.stocks).gap) {
    return { code: 'nears-stock', params: { ...ours(table, stock), gap } };
  }
  const [start, tops] = [emptyLine(table), topsAfter(table, line)];
  const dug = [...tops.keys()].filter(
    (pile) => heightOf(line, pile) < heightOf(start, pile) && !(ending.type === 'discard' && ending.pile === pile),
  );
  const freed = dug.find((pile) => pile < PILES && tops[pile] === 0);
  if (freed !== undefined) return { code: 'frees-pile', params: { pile: freed + 1 } };
  const uncovered = dug.find((pile) => tops[pile] !== 0 && tops[pile] !== table.discards[pile].at(-1));
  if (uncovered !== undefined) return { code: 'uncovers-card', params: { card: cardOf(tops[uncovered]) } };
  return blocks(table, line, Infinity);
}

function general(table: SearchView, { line, ending }: Choice): SkipBoReason {
  if (line.length > 0) return { code: 'clears-cards', params: { builds: line.length } };
  if (ending.type === 'discard') return { code: 'spare-card', params: { card: cardOf(ending.card) } };
  return { code: 'ends-turn', params: { held: handAfter(table, line).length } };
}

/** The most telling thing to say about a plan: what surprises comes before what it gains. */
export function explain(table: SearchView, choice: Choice): SkipBoReason {
  const { line, ending } = choice;
  if (ending.type === 'stock') return toStock(table, line);
  if (ending.type === 'draw' && table.hand.length > 0) return toDraw(table, line);
  if (ending.type === 'restart') return { code: 'restarts-pile', params: { builds: line.length } };
  if (ending.type === 'draw') return whyBuild(table, choice) ?? general(table, choice);
  return (
    stockLeft(table, choice) ??
    blocks(table, line, CLOSE) ??
    cardHeld(table, line) ??
    whyBuild(table, choice) ??
    keepsOrder(table, choice) ??
    wildSaved(table, choice) ??
    whyDiscard(table, choice) ??
    general(table, choice)
  );
}
