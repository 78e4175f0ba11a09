import { at } from '../core/check.ts';
import { leaders } from '../core/standing.ts';
import { partnerOf } from './partners.ts';
import type { Card, SkipBoEvent, SkipBoTable } from './types.ts';

const FOR_WINNING = 25;
const FOR_EACH_CARD = 5;

/** The stock cards that a seat has yet to play, its partner's included. */
export function cardsLeft(table: Pick<SkipBoTable<Card>, 'players' | 'partners'>, seat: number): number {
  const partner = partnerOf(table, seat);
  return at(table.players, seat).stock.length + (partner === null ? 0 : at(table.players, partner).stock.length);
}

/** The game is over when a player or a pair has no stock left, or when everybody has passed in turn. */
export const isOver = (table: SkipBoTable<Card>) =>
  table.passes === table.players.length ||
  table.players.some(({ stock }, seat) => stock.length === 0 && cardsLeft(table, seat) === 0);

/** The fewest stock cards win. Only those who have none score. */
export function result(table: SkipBoTable<Card>): SkipBoEvent & { type: 'over' } {
  const sizes = table.players.map((_, seat) => cardsLeft(table, seat));
  const points = FOR_WINNING + FOR_EACH_CARD * table.players.reduce((sum, { stock }) => sum + stock.length, 0);
  return {
    type: 'over',
    reason: sizes.includes(0) ? 'stock' : 'blocked',
    winners: leaders(sizes.map((size) => -size)),
    scores: sizes.map((size) => (size === 0 ? points : 0)),
  };
}
