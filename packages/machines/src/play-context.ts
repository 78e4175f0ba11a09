import type { RuleError } from '@skiptable/engine';
import type { BotRequest, Host } from './host.ts';
import type { Referee, Update } from './referee.ts';
import { viewerOf } from './viewer.ts';

/** What a person at the table can do during play. */
export type PlayEvent =
  | { type: 'move'; move: string }
  | { type: 'undo' }
  | { type: 'hurry' }
  | { type: 'ready' }
  | { type: 'pause' }
  | { type: 'resume' };

export interface PlayInput {
  readonly host: Host;
  readonly referee: Referee;
  readonly paused?: boolean;
  /** Is told of a save that fails, which may be after this machine has stopped. Without it, that is its own `fault`. */
  readonly onSaveFault?: (error: unknown) => void;
}

export interface PlayContext extends PlayInput {
  /** The update on the table. */
  readonly update: Update | null;
  /** Updates that wait for their turn to be shown. */
  readonly queue: readonly Update[];
  /** The moves that a bot has planned and not yet made. */
  readonly plan: readonly string[];
  /** The seat that took the device at a hand-over. */
  readonly holder: number | null;
  readonly refusal: RuleError | null;
  readonly fault: unknown;
}

/**
 * The queue with one more update. A table that was paused or hidden while others played on skips what is older than
 * one round of turns, so that it does not spend minutes catching up.
 */
export function queued({ queue, referee }: PlayContext, update: Update): readonly Update[] {
  const all = [...queue, update];
  const turnEnds = all.flatMap(({ turn, last }, i) => (last && last.seat !== turn ? [i] : []));
  const from = turnEnds.at(-1 - referee.seats.length);
  if (from === undefined) return all;
  return all.slice(from).map((kept, i) => (i === 0 ? { ...kept, cause: 'jump' } : kept));
}

export const viewer = ({ referee, update, holder }: PlayContext) => viewerOf(referee, update, holder);

export const mover = ({ referee, update }: PlayContext) => (update ? referee.movers[update.turn] : undefined);

export function shown({ update }: PlayContext): Update {
  if (!update) throw new Error('Nothing is on the table yet');
  return update;
}

export function botRequest(context: PlayContext): BotRequest {
  const { turn, round, moves } = shown(context);
  const level = mover(context);
  if (!level || level === 'person' || level === 'remote') throw new Error(`Seat ${turn} is not a bot's`);
  const { referee } = context;
  const skill = referee.seats[turn]?.skill;
  const request = { game: referee.game.id, view: referee.look(turn).view, level, seed: `${round}/${moves}` };
  return skill === undefined ? request : { ...request, skill };
}
