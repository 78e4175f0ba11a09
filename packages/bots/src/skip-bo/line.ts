import { PILES, type SearchView, TOP, WILD } from './search-view.ts';

// A card comes from a place in the hand (0–4), a discard pile (5–12) or one of the table's stocks.
const DISCARDS = 5;
const STOCKS = 13;

/** Some cards built in a row, and the table that they leave, packed into numbers. */
export interface Line {
  readonly before: Line | null;
  readonly length: number;
  /** The last card built: where from, where to, and the number that it made. */
  readonly source: number;
  readonly pile: number;
  readonly value: number;
  /** Four bits for the value of each building pile. */
  readonly builds: number;
  /** A bit for each place in the hand that still holds its card. */
  readonly hand: number;
  /** Eight bits for the height of each discard pile. */
  readonly heights: number;
  /** The same for the partner's. */
  readonly theirs: number;
  /** A bit for each building pile that has been finished. */
  readonly finished: number;
  /** How promising the line is, once the search has judged it. */
  promise: number;
}

export const buildValue = (builds: number, pile: number) => (builds >> (4 * pile)) & 15;
export const heightOf = (line: Line, pile: number) =>
  (pile < PILES ? line.heights >>> (8 * pile) : line.theirs >>> (8 * (pile - PILES))) & 255;

export const endsWithStock = ({ source }: Line) => source >= STOCKS;
/** How many of a line's cards come from the partner's discard piles. */
export const borrowed = ({ before, source }: Line): number =>
  before ? borrowed(before) + Number(source >= DISCARDS + PILES && source < STOCKS) : 0;
/** Whether the last card built comes from a discard pile. */
export const endsWithDiscard = ({ source }: Line) => source >= DISCARDS && source < STOCKS;
/** The stock that a line ends with. */
export const stockOf = (table: SearchView, { source }: Line) => table.stocks[source - STOCKS];

/** The line, with one building pile showing another number. */
export const showing = (line: Line, pile: number, value: number): Line => ({
  ...line,
  builds: (line.builds & ~(15 << (4 * pile))) | (value << (4 * pile)),
});

const packHeights = (piles: SearchView['discards']) =>
  piles.reduce((bits, cards, pile) => bits | (cards.length << (8 * pile)), 0);

/** Four piles' heights, once a card is taken from one. Any other place leaves them as they are. */
const lowered = (heights: number, pile: number) =>
  pile >= 0 && pile < PILES ? (heights - (1 << (8 * pile))) | 0 : heights;

/** The top of a discard pile, or 0. */
function topOf(table: SearchView, line: Line, pile: number): number {
  const height = heightOf(line, pile);
  return height === 0 ? 0 : table.discards[pile][height - 1];
}

/** The card at a source, or 0. Of twins in the hand only the first counts, as they are one move. */
export function cardAt(table: SearchView, line: Line, source: number): number {
  if (source >= STOCKS) return source - STOCKS < table.stocks.length ? table.stocks[source - STOCKS].top : 0;
  if (source >= DISCARDS) return topOf(table, line, source - DISCARDS);
  if (!(line.hand & (1 << source))) return 0;
  const twin = source > 0 && line.hand & (1 << (source - 1)) && table.hand[source - 1] === table.hand[source];
  return twin ? 0 : table.hand[source];
}

export const emptyLine = (table: SearchView): Line => ({
  before: null,
  length: 0,
  source: -1,
  pile: 0,
  value: 0,
  builds: table.builds.reduce((bits, { value }, pile) => bits | (value << (4 * pile)), 0),
  hand: (1 << table.hand.length) - 1,
  heights: packHeights(table.discards.slice(0, PILES)),
  theirs: packHeights(table.discards.slice(PILES)),
  finished: 0,
  promise: 0,
});

const build = (line: Line, source: number, pile: number, value: number): Line => ({
  before: line,
  length: line.length + 1,
  source,
  pile,
  value,
  builds: (line.builds & ~(15 << (4 * pile))) | ((value % TOP) << (4 * pile)),
  hand: source < DISCARDS ? line.hand & ~(1 << source) : line.hand,
  heights: lowered(line.heights, source - DISCARDS),
  theirs: lowered(line.theirs, source - DISCARDS - PILES),
  finished: value === TOP ? line.finished | (1 << pile) : line.finished,
  promise: 0,
});

/** Every way to build one more card. Piles that show the same number count as one. */
export function extensions(table: SearchView, line: Line): Line[] {
  const lines: Line[] = [];
  for (let source = STOCKS + 1; source >= 0; source--) {
    const card = cardAt(table, line, source);
    if (card === 0) continue;
    let tried = 0;
    for (let pile = 0; pile < PILES; pile++) {
      const value = buildValue(line.builds, pile);
      if (tried & (1 << value)) continue;
      tried |= 1 << value;
      if (value > 0 || !table.opensAny) {
        if (card === WILD || card === value + 1) lines.push(build(line, source, pile, value + 1));
      } else if (card !== WILD) lines.push(build(line, source, pile, card));
      else for (let as = 1; as <= TOP; as++) lines.push(build(line, source, pile, as));
    }
  }
  return lines;
}

/** Whether the last card built leaves the hand empty with something to draw. */
export const draws = (table: SearchView, line: Line) =>
  line.length > 0 && line.hand === 0 && (table.supply > 0 || line.finished !== 0);

/** Whether the last card built finishes a pile that the draw pile then starts again. */
export const restarts = (table: SearchView, line: Line) => table.restarts && line.value === TOP;

const TALLY = /* @__PURE__ */ Array.from({ length: TOP }, (_, value) => (value === 0 ? 0 : 5 ** (value - 1)));

/** Equal for lines that leave the same table, whichever building pile shows which number, bar the partner's cards. */
export function keyOf(table: SearchView, line: Line): number {
  // A digit in base 5 for each number counts the piles that show it; empty slots are the rest.
  let shown = 0;
  for (let pile = 0; pile < PILES; pile++) shown += TALLY[buildValue(line.builds, pile)];
  let key = shown * 32 + line.hand;
  for (let pile = 0; pile < PILES; pile++) key = key * (table.discards[pile].length + 1) + heightOf(line, pile);
  return key;
}

function sourceText(table: SearchView, line: Line, card: number): string {
  const pile = line.source - DISCARDS;
  if (endsWithStock(line)) return stockOf(table, line).seat === table.seat ? 's' : 'ps';
  if (pile < 0) return handText(card);
  return pile < PILES ? `d${pile + 1}` : `pd${pile - PILES + 1}`;
}

/** The builds of a line, as the engine writes them. */
export function moveTexts(table: SearchView, line: Line): string[] {
  const { before, source, pile, value } = line;
  if (!before) return [];
  const card = cardAt(table, before, source);
  const from = sourceText(table, line, card);
  const named = card === WILD && table.opensAny && buildValue(before.builds, pile) === 0;
  return [...moveTexts(table, before), `${from}>b${pile + 1}${named ? `=${value}` : ''}`];
}

export const handText = (card: number) => `h${card === WILD ? 'W' : card}`;
