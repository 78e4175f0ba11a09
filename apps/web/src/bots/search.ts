import type { Bot, Game, Level, Plan } from '@skiptable/engine';

export interface Player {
  readonly game: Game;
  readonly bot: Bot;
  /** Keeps the expert within a second a turn on any device. */
  readonly expertMs: number;
}

export interface Question {
  readonly game: string;
  readonly view: unknown;
  readonly level: Level;
  readonly skill?: number | undefined;
  readonly seed: string;
  /** Moves that were played from this view, to be weighed against the bot's own. */
  readonly played?: readonly string[];
}

export type Answer = Plan<string> & { readonly loss?: number };

/** A review weighs a whole game's turns, so each gets only this share of the usual time. */
const REVIEW_SHARE = 0.2;

/** Short enough to leave a frame its time, where the search shares the page's thread. */
const SLICE_MS = 7;

/** Lets waiting messages and frames through. Unlike a timer, this is not slowed in a hidden tab. */
const breathe = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Runs a bot in short slices, so that it can be called off between them. */
export async function search(
  { game, bot, expertMs }: Player,
  { view, level, skill, seed, played }: Question,
  signal: AbortSignal,
): Promise<Answer> {
  const thought =
    played && bot.review
      ? bot.review(
          view,
          played.map((text) => game.parseMove(text)),
          { level, seed, timeMs: expertMs * REVIEW_SHARE },
        )
      : bot.think(view, { level, skill, seed, timeMs: level === 'expert' ? expertMs : undefined });
  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    const { done, value } = thought.next();
    if (done) return { ...value, moves: value.moves.map((move) => game.formatMove(move)) };
    if (performance.now() < sliceEnd) continue;
    await breathe();
    signal.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
