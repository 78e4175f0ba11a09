import { type GameRecord, replayMatch } from '@skiptable/engine';
import { partnerOf, type SkipBoEvent, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';
import { at } from '../../../../ui/at.ts';

/** How many more stock cards the nearest rival has left than this seat. Partners count together. */
function marginOf(table: SkipBoPosition, seat: number): number {
  const teamOf = (one: number) => [one, partnerOf(table, one) ?? []].flat();
  const left = (one: number) => teamOf(one).reduce((sum, member) => sum + at(table.players, member).stock.length, 0);
  const rivals = [...table.players.keys()].filter((other) => !teamOf(seat).includes(other));
  return Math.min(...rivals.map(left)) - left(seat);
}

function countsIn(events: readonly SkipBoEvent[], seat: number) {
  const sources = events.flatMap((event) => (event.type === 'build' ? event.source : []));
  return {
    cards: sources.length,
    stock: sources.filter(({ from }) => from === 'stock').length,
    discards: sources.filter(({ from }) => from === 'discard').length,
    borrowed: sources.filter((source) => 'partner' in source && source.partner).length,
    piles: events.filter(({ type }) => type === 'complete').length,
    hands: events.filter((event) => event.type === 'draw' && event.seat === seat).length,
  };
}

export function skipBoFeats(record: GameRecord, seat: number) {
  const feats = {
    /** The most in one turn: stock cards, any cards, and finished piles that had to be built from 1. */
    run: 0,
    cards: 0,
    wholePiles: 0,
    /** In all: turns, finished piles, hands played empty, and cards built from discard piles and from a partner's. */
    turns: 0,
    piles: 0,
    hands: 0,
    discards: 0,
    borrowed: 0,
    /** Stock cards ahead of the nearest rival. */
    ahead: 0,
    /** In a round that was won, the most stock cards by which the seat trailed, beyond any handicap. */
    cardsBehind: 0,
    pairWins: 0,
  };
  let turn: SkipBoEvent[] = [];
  let [handicap, deficit] = [0, 0];

  for (const { state, events, move, outcome } of replayMatch(skipBo, record)) {
    const table = skipBo.toPosition(state);
    const margin = marginOf(table, seat);
    if (!move) [handicap, deficit, turn] = [Math.min(0, margin), 0, []];
    deficit = Math.max(deficit, handicap - margin);
    feats.ahead = Math.max(0, margin);
    if (move?.seat === seat) {
      if (turn.length === 0) feats.turns++;
      turn.push(...events);
      const [now, soFar] = [countsIn(events, seat), countsIn(turn, seat)];
      for (const feat of ['piles', 'hands', 'discards', 'borrowed'] as const) feats[feat] += now[feat];
      feats.run = Math.max(feats.run, soFar.stock);
      feats.cards = Math.max(feats.cards, soFar.cards);
      if (table.rules.opening === 'one') feats.wholePiles = Math.max(feats.wholePiles, soFar.piles);
    } else turn = [];
    if (outcome?.winners.includes(seat)) {
      feats.cardsBehind = Math.max(feats.cardsBehind, deficit);
      if (table.partners) feats.pairWins++;
    }
  }
  return feats;
}

export type SkipBoFeat = keyof ReturnType<typeof skipBoFeats>;
