import type { Game, MatchState } from '@skiptable/engine';
import type { Answer, Question } from '../../games/bots/search.ts';
import { branch } from './timeline.ts';

/** Whose chance is followed, and who is asked about it. */
export interface Coaching {
  readonly game: Game;
  /** A seat, and then its partner if it has one. */
  readonly side: readonly number[];
  ask(question: Question): Promise<Answer>;
}

/** Some moves beside the coach's. Chances are the side's, in percentage points. */
export interface Evaluation {
  readonly coach: Answer;
  readonly best: number;
  readonly after: number;
}

const viewAt = (game: Game, { state }: MatchState) => game.view(state, game.turn(state));

/** The side's part of these shares, in points. It is rounded finely, which drops the last bits that browsers differ in. */
export const pointsOf = (side: readonly number[], shares: readonly number[]) =>
  Math.round(1e4 * side.reduce((sum, seat) => sum + (shares[seat] ?? 0), 0)) / 100;

/** Whether hints lead to these very moves. One that is asked for midway may go on otherwise than the first. */
async function followsHints({ game, ask }: Coaching, from: MatchState, played: readonly string[], first: Answer) {
  let reached = 0;
  for (const [made, match] of branch(game, from, played).entries()) {
    if (made > reached || reached === played.length) break;
    const { moves } = made === 0 ? first : await ask({ game: game.id, view: viewAt(game, match), coach: true });
    const parting = moves.findIndex((move, i) => move !== played[made + i]);
    reached = Math.max(reached, made + (parting < 0 ? moves.length : parting));
  }
  return reached === played.length;
}

/** Weighs a decision by the mover's view alone. The side's own is never found better than the best, nor a hint worse. */
export async function evaluate(coaching: Coaching, from: MatchState, played: readonly string[]): Promise<Evaluation> {
  const { game, side, ask } = coaching;
  const coach = await ask({ game: game.id, view: viewAt(game, from), coach: true, played });
  if (!coach.chances) throw new Error(`The bot of ${game.id} gives no chances`);
  const [plan, after] = [pointsOf(side, coach.chances.plan), pointsOf(side, coach.chances.played)];
  if (game.turn(from.state) !== side[0]) return { coach, best: plan, after };
  const isFaultless = plan <= after || (await followsHints(coaching, from, played, coach));
  return { coach, best: isFaultless ? after : plan, after };
}
