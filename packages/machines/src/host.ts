import type { Bot, Game, GameRecord, Level } from '@skiptable/engine';
import type { UpdateOf } from './referee.ts';

/** What a bot is given: the mover's view, and nothing more. */
export interface BotRequest<Position = unknown> {
  /** The game's `id`. */
  readonly game: string;
  readonly view: Position;
  readonly level: Level;
  /** The seat's own skill, if it has one. It outranks `level`. */
  readonly skill?: number;
  /** Made from the round and move numbers, never from the deal's seed. */
  readonly seed: string;
}

/**
 * What the machines need from the program that runs them. Whatever takes time is optional and by default
 * finishes at once. Its signal aborts when the machine leaves that state, and a late answer is ignored.
 */
export interface Host<G extends Game = Game> {
  /** The games that can be chosen. Views and events take their types from these. */
  readonly games: readonly G[];
  /** The bots that the default `think` runs. */
  readonly bots?: readonly Bot[];
  /** Finds a bot's next moves, as texts: in a worker, say. */
  think?(request: BotRequest<ReturnType<G['view']>>, signal: AbortSignal): Promise<readonly string[]>;
  /** Shows an update's events. */
  animate?(update: UpdateOf<G>, signal: AbortSignal): Promise<void> | void;
  /** Shows the count of a finished round. */
  tally?(update: UpdateOf<G>, signal: AbortSignal): Promise<void> | void;
  /** Stores the record, after the deal and after every change. */
  save?(record: GameRecord, update: UpdateOf<G>): Promise<void> | void;
}

export async function think(host: Host, game: Game, request: BotRequest, signal: AbortSignal) {
  if (host.think) return host.think(request, signal);
  const bot = host.bots?.find((candidate) => candidate.game === game.id);
  if (!bot) throw new Error(`No bot plays ${game.id}: give the host one in bots, or a think function`);
  const { game: _, view, ...options } = request;
  const search = bot.think(view, options);
  let step = search.next();
  while (!step.done) step = search.next();
  return step.value.moves.map((move) => game.formatMove(move));
}
