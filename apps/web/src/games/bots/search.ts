import type { Bot, Game, Level, Plan } from '@skiptable/engine';

export interface BotSetup {
  readonly game: Game;
  readonly bot: Bot;
  /** Keeps the expert within a second a turn on any device. */
  readonly expertMs: number;
  /** The share of the expert's fixed work that the coach does. */
  readonly coachEffort: number;
}

/** For an opponent's moves, or for the coach's. With `played`, the coach also weighs those moves against its own. */
export type Question = { readonly game: string; readonly view: unknown } & (
  | { readonly level: Level; readonly skill?: number | undefined; readonly seed: string }
  | { readonly coach: true; readonly played?: readonly string[] }
);

export type Answer = Plan<string> & { readonly chances?: Readonly<Record<'plan' | 'played', readonly number[]>> };

/** Short enough to leave a frame its time, where the search shares the page's thread. */
const SLICE_MS = 7;

/** Lets waiting messages and frames through. Unlike a timer, this is not slowed in a hidden tab. */
const breathe = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

function begin({ game, bot, expertMs, coachEffort }: BotSetup, question: Question) {
  if (!('coach' in question)) {
    const { view, level, skill, seed } = question;
    return bot.think(view, { level, skill, seed, timeMs: level === 'expert' ? expertMs : undefined });
  }
  // The coach has no clock, so a hint and the analysis find the same turn, on every device.
  const options = { level: 'expert', seed: 'coach', effort: coachEffort } as const;
  const played = question.played?.map((text) => game.parseMove(text));
  return played && bot.review ? bot.review(question.view, played, options) : bot.think(question.view, options);
}

/** Runs a bot in short slices, so that it can be called off between them. */
export async function search(setup: BotSetup, question: Question, signal: AbortSignal): Promise<Answer> {
  const { game } = setup;
  const thought = begin(setup, question);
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
