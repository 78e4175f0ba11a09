import { at } from '../core/check.ts';
import { PILES, TOP } from './cards.ts';
import { partnerOf } from './partners.ts';
import { isOver } from './score.ts';
import type { Card, SkipBoMove, SkipBoRules, SkipBoState, Source } from './types.ts';

/** Whether a pile showing `value` starts from whatever number is put on it. */
export const startsAnywhere = (rules: SkipBoRules, value: number) => value === 0 && rules.opening === 'any';

/** A pile takes its next number, or a wild. */
export const follows = (card: Card, value: number) => card === value + 1 || card === 'W';

function addBuilds(moves: SkipBoMove[], { builds, rules }: SkipBoState, source: Source, card: Card | undefined) {
  if (card === undefined) return;
  for (let pile = 0; pile < PILES; pile++) {
    const value = builds[pile]?.value ?? 0;
    const free = startsAnywhere(rules, value);
    if (free && card === 'W') for (let as = 1; as <= TOP; as++) moves.push({ type: 'build', source, pile, as });
    else if (free || follows(card, value)) moves.push({ type: 'build', source, pile, as: null });
  }
}

function cardMoves(state: SkipBoState): SkipBoMove[] {
  const { stock, hand, discards } = at(state.players, state.turn);
  const moves: SkipBoMove[] = [];
  addBuilds(moves, state, { from: 'stock' }, stock.at(-1));
  for (let pile = 0; pile < PILES; pile++) addBuilds(moves, state, { from: 'discard', pile }, discards[pile]?.at(-1));
  const partner = partnerOf(state, state.turn);
  if (partner !== null) {
    const theirs = at(state.players, partner);
    addBuilds(moves, state, { from: 'stock', partner: true }, theirs.stock.at(-1));
    for (const [pile, cards] of theirs.discards.entries()) {
      addBuilds(moves, state, { from: 'discard', pile, partner: true }, cards.at(-1));
    }
  }
  hand.forEach((card, i) => {
    // Twins in the hand are one move.
    if (hand.indexOf(card) < i) return;
    const source: Source = { from: 'hand', card };
    addBuilds(moves, state, source, card);
    for (let pile = 0; pile < PILES; pile++) moves.push({ type: 'discard', source, pile });
  });
  return moves;
}

/** A turn ends with no discard after building, if the rules or an empty hand allow it; or when no card can move. */
export function mayEnd(state: SkipBoState): boolean {
  const emptyHanded = at(state.players, state.turn).hand.length === 0;
  if (state.played > 0) return emptyHanded || state.rules.discard === 'optional';
  return emptyHanded && cardMoves(state).length === 0;
}

export function legalMoves(state: SkipBoState): SkipBoMove[] {
  if (isOver(state)) return [];
  const moves = cardMoves(state);
  if (mayEnd(state)) moves.push({ type: 'end' });
  return moves;
}
