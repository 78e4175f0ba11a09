import { type Game, updateFor } from '@skiptable/engine';
import type { MountedTable } from '@skiptable/table';
import { at } from '../../ui/at.ts';
import { wait } from '../../ui/wait.ts';
import type { Coach } from './coach.ts';
import { endsDecision } from './decisions.ts';
import { branch, showingAt, type Timeline } from './timeline.ts';

/** What is on the table, starting from the moment at `index`. */
export type Scene = { readonly index: number } & (
  | { readonly kind: 'moment'; readonly animate?: boolean; readonly playing?: boolean }
  /** Some moves are played out, and then taken back. */
  | { readonly kind: 'line'; readonly moves: readonly string[] }
  /** The player looks for a better turn, and has made these moves. */
  | { readonly kind: 'try'; readonly moves: readonly string[] }
);

/** One round, from one seat. */
export interface ReviewedRound {
  readonly game: Game;
  readonly coach: Coach | undefined;
  readonly timeline: Timeline;
  readonly seat: number;
}

const [STEP_MS, MOVE_MS, LINGER_MS] = [250, 300, 1500];

/** Where a try has got to, and whether that is as far as it goes. */
export function triedTo({ game, timeline }: ReviewedRound, { index, moves }: Extract<Scene, { kind: 'try' }>) {
  const match = at(branch(game, at(timeline, index), moves), moves.length);
  return { match, isWhole: moves.length > 0 && endsDecision(game, match) };
}

/** The moves from a moment to the end of the next seat's turn, and that seat; nothing if the round ended first. */
export function replyTo({ timeline, seat }: ReviewedRound, index: number) {
  const moves = timeline.slice(index + 1).flatMap(({ move }) => move ?? []);
  const begins = moves.findIndex((move) => move.seat !== seat);
  const next = moves[begins]?.seat;
  if (next === undefined) return undefined;
  const ends = moves.findIndex((move, i) => i > begins && move.seat !== next);
  return { seat: next, moves: moves.slice(0, ends < 0 ? undefined : ends).map(({ text }) => text) };
}

/**
 * Shows a scene, and resolves to the one that follows by itself, if any does. A moment has every card face up,
 * unless it is to be seen as the player saw it.
 */
export async function perform(
  table: MountedTable,
  round: ReviewedRound,
  scene: Scene,
  asSeen: boolean,
  signal: AbortSignal,
): Promise<Scene | undefined> {
  const { game, timeline, seat } = round;
  const { index } = scene;
  switch (scene.kind) {
    case 'moment': {
      const showing = showingAt(game, timeline, index, seat, !asSeen);
      await table.show({ ...showing, ...(!scene.animate && { events: [] }), ...(asSeen && { last: null }) });
      if (!scene.playing) return undefined;
      await wait(STEP_MS, signal);
      return { kind: 'moment', index: index + 1, animate: true, playing: index + 2 < timeline.length };
    }
    case 'line': {
      const line = branch(game, at(timeline, index), scene.moves);
      for (const i of line.keys()) {
        if (signal.aborted) return undefined;
        await table.show(showingAt(game, line, i, seat, false));
        await wait(i < scene.moves.length ? MOVE_MS : LINGER_MS, signal);
      }
      return { kind: 'moment', index };
    }
    case 'try': {
      const { match, isWhole } = triedTo(round, scene);
      const { view, events, legal, last } = updateFor(game, match, seat);
      const made = scene.moves.length > 0 && { events, last };
      await table.show({ view, seat, legal: isWhole ? [] : legal, ...made });
      return undefined;
    }
  }
}
