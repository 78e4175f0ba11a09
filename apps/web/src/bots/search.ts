import { skipBoBot } from '@skiptable/bots/skip-bo';
import { skippityBot } from '@skiptable/bots/skippity';
import type { Bot, Game, Plan, ThinkOptions } from '@skiptable/engine';
import { skipBo } from '@skiptable/engine/skip-bo';
import { skippity } from '@skiptable/engine/skippity';

const PLAYERS: readonly { game: Game; bot: Bot }[] = [
  { game: skippity, bot: skippityBot },
  { game: skipBo, bot: skipBoBot },
];

export interface Question extends ThinkOptions {
  readonly game: string;
  readonly view: unknown;
}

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
export async function search({ game: id, view, ...options }: Question, signal: AbortSignal): Promise<Plan<string>> {
  const player = PLAYERS.find(({ game }) => game.id === id);
  if (!player) throw new Error(`No bot plays ${id}`);
  const thought = player.bot.think(view, options);
  let sliceEnd = performance.now() + SLICE_MS;
  for (;;) {
    const { done, value } = thought.next();
    if (done) return { ...value, moves: value.moves.map((move) => player.game.formatMove(move)) };
    if (performance.now() < sliceEnd) continue;
    await breathe();
    signal.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
