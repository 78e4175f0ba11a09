import type { Game, MatchState } from '@skiptable/engine';
import { at } from '../../ui/at.ts';
import type { Timeline } from './timeline.ts';

/** Moves that a seat chose with the same knowledge: a whole turn, or its part up to a card that was turned up. */
export interface Decision {
  readonly seat: number;
  /** The seat's turn, from 1. */
  readonly turn: number;
  /** The moment before the first of the moves. */
  readonly index: number;
  readonly played: readonly string[];
  /** Whether a stand-in made these moves, or the last of them. */
  readonly standIn: boolean;
}

/** Whether the move that led here was the last of its decision. */
export const endsDecision = (game: Game, { state, events, move, outcome }: MatchState) =>
  outcome !== null || game.turn(state) !== move?.seat || events.some((event) => game.reveals(event));

/** A round's decisions, in order. Where a person takes over from a stand-in, one of their own begins. */
export function decisionsOf(game: Game, timeline: Timeline): Decision[] {
  const decisions: Decision[] = [];
  const turns = new Map<number, number>();
  for (const [index, { move }] of timeline.entries()) {
    if (!move) continue;
    const { seat, text, standIn = false } = move;
    const [before, open] = [at(timeline, index - 1), decisions.at(-1)];
    if (before.move?.seat !== seat) turns.set(seat, (turns.get(seat) ?? 0) + 1);
    if (!open || endsDecision(game, before) || (open.standIn && !standIn)) {
      decisions.push({ seat, turn: turns.get(seat) ?? 1, index: index - 1, played: [text], standIn });
    } else decisions[decisions.length - 1] = { ...open, played: [...open.played, text], standIn };
  }
  return decisions;
}
