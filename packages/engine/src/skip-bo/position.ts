import { checkPosition as check } from '../core/check.ts';
import { seedRandom } from '../core/random.ts';
import { DECK, HAND, PILES, sorted, TOP } from './cards.ts';
import { readPartners, readRules, SEATS } from './options.ts';
import { cardsLeft } from './score.ts';
import type { Build, Card, Player, SkipBoState } from './types.ts';

function readCard(value: unknown, field: string): Card {
  if (value === 'W' || (typeof value === 'number' && DECK.includes(value))) return value;
  throw check.wrong(field, 'a card: 1 to 12, or "W"', value);
}

const readCards = (value: unknown, field: string, most = DECK.length) => check.list(value, field, readCard, 0, most);

function readBuild(data: unknown, field: string): Build {
  const fields = check.object(data, field);
  const value = check.whole(fields.value, `${field}.value`, 0, TOP - 1);
  const cards = readCards(fields.cards, `${field}.cards`);
  const lowest = value - cards.length + 1;
  const runs = lowest >= 1 && cards.every((card, i) => card === 'W' || card === lowest + i);
  if (!runs || (value > 0 && cards.length === 0)) throw check.fault(field, `has cards that do not run up to ${value}`);
  return { cards, value };
}

function readPlayer(data: unknown, field: string): Player<Card> {
  const { stock, hand, discards } = check.object(data, field);
  return {
    stock: readCards(stock, `${field}.stock`),
    hand: sorted(readCards(hand, `${field}.hand`, HAND)),
    discards: check.list(discards, `${field}.discards`, readCards, PILES, PILES),
  };
}

export function fromPosition(position: unknown, seed = ''): SkipBoState {
  const fields = check.object(position, 'position');
  const rules = readRules(fields.rules, check);
  const draw = readCards(fields.draw, 'draw');
  // Sorted, so that the order in which they were listed cannot change a later shuffle.
  const aside = sorted(readCards(fields.aside, 'aside'));
  const builds = check.list(fields.builds, 'builds', readBuild, PILES, PILES);
  const players = check.list(fields.players, 'players', readPlayer, SEATS.min, SEATS.max);
  const pairing = readPartners(fields.partners, players.length, check);
  const finished = players.filter((_, seat) => cardsLeft({ players, ...pairing }, seat) === 0);
  if (finished.length > (pairing.partners ? 2 : 1)) {
    throw check.fault('players', `have more than one ${pairing.partners ? 'pair with no stock' : 'empty stock'}`);
  }

  const owned = players.map(({ stock, hand, discards }) => [stock, hand, ...discards].flat());
  const cards = [draw, aside, ...builds.map((build) => build.cards), ...owned].flat();
  for (const kind of new Set(cards)) {
    const [held, most] = [cards, DECK].map((list) => list.filter((card) => card === kind).length);
    if (Number(held) > Number(most)) throw check.fault('position', `has ${held} of card ${kind}; the deck has ${most}`);
  }
  return {
    rules,
    draw,
    aside,
    builds,
    players,
    turn: check.whole(fields.turn, 'turn', 0, players.length - 1),
    played: check.whole(fields.played, 'played', 0),
    passes: check.whole(fields.passes, 'passes', 0, players.length),
    ...pairing,
    random: seedRandom(seed),
  };
}
