import { type Game, type GameRecord, type Moment, replayRound } from '@skiptable/engine';
import type { Showing } from '../table/director.ts';
import { at } from '../table/geometry.ts';
import type { TableGame } from '../table/table-game.ts';

export type Timeline = readonly Moment<unknown, unknown>[];

/** Every moment of every round. A moment with no move is a deal. */
export const timelineOf = (game: Game, record: GameRecord): Timeline =>
  record.rounds.flatMap((_, round) => [...replayRound(game, record, round)]);

/** The moments that follow from playing these moves. */
export function branch(game: Game, from: Moment<unknown, unknown>, moves: readonly string[]): Timeline {
  const line: Moment<unknown, unknown>[] = [{ ...from, move: null }];
  for (const text of moves) {
    const { state } = at(line, line.length - 1);
    line.push({ ...game.play(state, game.parseMove(text)), move: { seat: game.turn(state), text } });
  }
  return line;
}

function lastTurn(timeline: Timeline, index: number) {
  const seat = at(timeline, index).move?.seat;
  if (seat === undefined) return null;
  let start = index;
  while (timeline[start - 1]?.move?.seat === seat) start--;
  return { seat, moves: timeline.slice(start, index + 1).flatMap(({ move }) => move?.text ?? []) };
}

/** A moment for the director: with every card face up, or as the near seat saw it. */
export function showingAt(ui: TableGame, timeline: Timeline, index: number, near: number, faceUp: boolean): Showing {
  const { game } = ui;
  const { state, events, move } = at(timeline, index);
  const update = {
    cause: move ? 'move' : 'jump',
    seat: faceUp ? null : near,
    view: faceUp ? game.toPosition(state) : game.view(state, near),
    events: faceUp ? events : events.map((event) => game.redact(event, near)),
    last: lastTurn(timeline, index),
  } as const;
  return { ui, update, near, faceUp };
}
