import { type Card, type SkipBoEvent, type SkipBoPosition, skipBo } from '@skiptable/engine/skip-bo';

/** The fewest cards that some building pile needs before this one fits. */
function cardsBefore(card: Card, { builds, rules }: SkipBoPosition): number {
  if (card === 'W') return 0;
  const opensAny = rules.opening === 'any';
  const before = (value: number) => {
    if (opensAny && value === 0) return 0;
    // A pile that has passed the number must first be finished.
    return value < card ? card - 1 - value : 12 - value + (opensAny ? 0 : card - 1);
  };
  return Math.min(...builds.map(({ value }) => before(value)));
}

/** What some moves do, as far as the mover could tell beforehand. */
export function summaryOf(view: SkipBoPosition, moves: readonly string[]) {
  let state = skipBo.sample(view, '');
  const events: SkipBoEvent[] = [];
  for (const move of moves) {
    const step = skipBo.play(state, skipBo.parseMove(move));
    state = step.state;
    events.push(...step.events);
  }
  const after = skipBo.view(state, view.turn);
  const builds = events.filter((event) => event.type === 'build');
  const discard = events.find((event) => event.type === 'discard');
  const theirTop = after.players[after.turn]?.stock.at(-1);
  return {
    builds: builds.length,
    stock: builds.find(({ source }) => source.from === 'stock')?.card,
    wilds: builds.filter(({ card, source }) => card === 'W' && source.from !== 'stock').length,
    draws: events.some((event) => event.type === 'draw' && event.seat === view.turn),
    wins: events.some((event) => event.type === 'over' && event.reason === 'stock'),
    discard: discard && { card: discard.card, onto: after.players[view.turn]?.discards[discard.pile]?.at(-2) },
    /** Where the turn ends: the next player's stock card, and how far the piles are from it. */
    leaves:
      after.turn !== view.turn && theirTop
        ? { seat: after.turn, card: theirTop, short: cardsBefore(theirTop, after) }
        : undefined,
  };
}

export type TurnSummary = ReturnType<typeof summaryOf>;
