// One reader checks positions and views. A bot may sample a view for every line that it searches, so the reader
// passes over each card once, and the fields' names are put together beforehand.
import { at, checkPosition as check } from '../core/check.ts';
import { seedRandom } from '../core/random.ts';
import { cardOfRank, copiesOfRank, DECK, HAND, PILES, sorted, TOP, WILD_RANK } from './cards.ts';
import { readPartners, readRules, SEATS } from './options.ts';
import { cardsLeft } from './score.ts';
import type { Build, Card, SkipBoState } from './types.ts';

/** How many cards of each rank have been met. The hidden ones count as rank 0. */
type Census = number[];

/** Each of a list's items, by its field. */
const named = <T>(list: string, length: number, name: (field: string) => T) =>
  Array.from({ length }, (_, i) => name(`${list}[${i}]`));

const BUILD_FIELDS = /* @__PURE__ */ named('builds', PILES, (build) => ({
  build,
  value: `${build}.value`,
  cards: `${build}.cards`,
}));

const PLAYER_FIELDS = /* @__PURE__ */ named('players', SEATS.max, (player) => ({
  player,
  stock: `${player}.stock`,
  hand: `${player}.hand`,
  discards: `${player}.discards`,
  piles: named(`${player}.discards`, PILES, String),
}));

/** Copies a pile, and counts its cards. Any below `shownFrom` may be hidden: `sample` then deals a card to that place. */
function readCards(value: unknown, field: string, census: Census, shownFrom?: number, most?: number): Card[];
function readCards(value: unknown, field: string, census: Census, shownFrom = 0, most = DECK.length): unknown[] {
  const pile = check.items(value, field, 0, most);
  if (pile.length === 0) return [];
  let hidden = 0;
  for (let i = 0; i < pile.length; i++) {
    const card = pile[i];
    if (card === null && i < shownFrom) {
      hidden++;
      continue;
    }
    const isNumber = typeof card === 'number' && Number.isInteger(card) && card >= 1 && card <= TOP;
    if (!isNumber && card !== 'W') throw check.wrong(`${field}[${i}]`, 'a card: 1 to 12, or "W"', card);
    const rank = isNumber ? card : WILD_RANK;
    census[rank] = (census[rank] ?? 0) + 1;
  }
  census[0] = (census[0] ?? 0) + hidden;
  return pile.slice();
}

function readBuild(data: unknown, names: (typeof BUILD_FIELDS)[number], census: Census): Build {
  const fields = check.object(data, names.build);
  const value = check.whole(fields.value, names.value, 0, TOP - 1);
  const cards = readCards(fields.cards, names.cards, census);
  const lowest = value - cards.length + 1;
  const runs = lowest >= 1 && cards.every((card, i) => typeof card === 'string' || card === lowest + i);
  if (!runs || (value > 0 && cards.length === 0)) {
    throw check.fault(names.build, `has cards that do not run up to ${value}`);
  }
  return { cards, value };
}

function readPlayer(data: unknown, names: (typeof PLAYER_FIELDS)[number], census: Census, isView: boolean) {
  const fields = check.object(data, names.player);
  const belowTop = isView && Array.isArray(fields.stock) ? fields.stock.length - 1 : 0;
  const stock = readCards(fields.stock, names.stock, census, belowTop);
  const hand = readCards(fields.hand, names.hand, census, isView ? HAND : 0, HAND);
  const piles = check.items(fields.discards, names.discards, PILES, PILES);
  return { stock, hand, discards: names.piles.map((field, i) => readCards(piles[i], field, census)) };
}

function checkCounts(census: Census, field: string) {
  let cards = census[0] ?? 0;
  for (let rank = 1; rank <= WILD_RANK; rank++) {
    const held = census[rank] ?? 0;
    const most = copiesOfRank(rank);
    if (held > most) throw check.fault(field, `has ${held} of card ${cardOfRank(rank)}; the deck has ${most}`);
    cards += held;
  }
  if (cards > DECK.length) throw check.fault(field, `has ${cards} cards; the deck has ${DECK.length}`);
}

/** A checked copy of a table, with the census of its cards. A view's hidden cards are still `null` in it. */
export function readTable(data: unknown, kind: 'position' | 'view', seed: string) {
  const isView = kind === 'view';
  const census: Census = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  const fields = check.object(data, kind);
  const rules = readRules(fields.rules, check);
  const draw = readCards(fields.draw, 'draw', census, isView ? DECK.length : 0);
  const aside = readCards(fields.aside, 'aside', census);
  const piles = check.items(fields.builds, 'builds', PILES, PILES);
  const builds = BUILD_FIELDS.map((names, i) => readBuild(piles[i], names, census));
  const seats = check.items(fields.players, 'players', SEATS.min, SEATS.max);
  const players: ReturnType<typeof readPlayer>[] = [];
  for (let seat = 0; seat < seats.length; seat++) {
    players.push(readPlayer(seats[seat], at(PLAYER_FIELDS, seat), census, isView));
  }
  const { partners } = readPartners(fields.partners, players.length, check);
  const finished = players.filter(
    ({ stock }, seat) => stock.length === 0 && cardsLeft({ players, partners }, seat) === 0,
  );
  if (finished.length > (partners ? 2 : 1)) {
    throw check.fault('players', `have more than one ${partners ? 'pair with no stock' : 'empty stock'}`);
  }
  checkCounts(census, kind);
  const turn = check.whole(fields.turn, 'turn', 0, players.length - 1);
  const played = check.whole(fields.played, 'played', 0);
  const passes = check.whole(fields.passes, 'passes', 0, players.length);
  const table = { rules, draw, aside, builds, players, turn, played, passes, random: seedRandom(seed) };
  return { table: partners ? { ...table, partners } : table, census };
}

export function fromPosition(position: unknown, seed = ''): SkipBoState {
  const { table } = readTable(position, 'position', seed);
  const players = table.players.map((player) => ({ ...player, hand: sorted(player.hand) }));
  // Sorted, so that the order in which they were listed cannot change a later shuffle.
  return { ...table, aside: sorted(table.aside), players };
}
