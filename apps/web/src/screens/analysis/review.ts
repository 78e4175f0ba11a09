import type { Game } from '@skiptable/engine';
import type { Answer, Question } from '../../bots/search.ts';
import { at } from '../../kit/at.ts';
import type { Timeline } from './timeline.ts';

/** Moves that a seat chose with the same knowledge: a whole turn, or its part up to a card that was turned up. */
interface Decision {
  /** The seat's turn, from 1. */
  readonly turn: number;
  /** The moment before the first of the moves. */
  readonly index: number;
  readonly played: string[];
}

export interface Slip extends Decision {
  readonly expert: Answer;
  /** What the whole turn gave away. */
  readonly loss: number;
}

/** What a stand-in played is not the player's, and nor is a decision that a stand-in finished. */
function decisionsOf(game: Game, timeline: Timeline, seat: number): Decision[] {
  const decisions: Decision[] = [];
  let turn = 0;
  timeline.forEach(({ move }, index) => {
    if (move?.seat !== seat) return;
    const before = at(timeline, index - 1);
    const newTurn = before.move?.seat !== seat;
    if (newTurn) turn++;
    const begins = newTurn || before.move?.standIn || before.events.some((event) => game.reveals(event));
    if (move.standIn) {
      if (!begins) decisions.pop();
    } else if (begins) decisions.push({ turn, index: index - 1, played: [move.text] });
    else decisions.at(-1)?.played.push(move.text);
  });
  return decisions;
}

/** The three turns in which a seat gave away most, worst first, each at its worst decision. */
export async function findSlips(
  game: Game,
  timeline: Timeline,
  seat: number,
  ask: (question: Question) => Promise<Answer>,
  onProgress: (share: number) => void,
): Promise<Slip[]> {
  const decisions = decisionsOf(game, timeline, seat);
  const turns = new Map<number, Slip>();
  for (const [done, decision] of decisions.entries()) {
    onProgress(done / decisions.length);
    const { turn, index, played } = decision;
    const view = game.view(at(timeline, index).state, seat);
    const expert = await ask({ game: game.id, view, level: 'expert', seed: 'review', played });
    if (!expert.loss || expert.moves.join() === played.join()) continue;
    const earlier = turns.get(turn);
    const worst = earlier && (earlier.expert.loss ?? 0) >= expert.loss ? earlier : { ...decision, expert };
    turns.set(turn, { ...worst, loss: (earlier?.loss ?? 0) + expert.loss });
  }
  return [...turns.values()].sort((a, b) => b.loss - a.loss).slice(0, 3);
}
