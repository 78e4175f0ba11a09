// Every game that this package plays. The lists are apart so that a bundle of the solver or the encodings holds no bot.
import type { Bot, TableOptions } from '@skiptable/engine';
import type { PlanOptions } from './core/options.ts';
import type { Encoder } from './learning/layout.ts';
import { skipBoEncoder } from './learning/skip-bo.ts';
import { skippityEncoder } from './learning/skippity.ts';
import type { Goal, Task } from './puzzles/puzzle.ts';
import { skipBoGoal } from './puzzles/skip-bo.ts';
import { skippityGoal } from './puzzles/skippity.ts';
import { skipBoBot } from './skip-bo/bot.ts';
import { skippityBot } from './skippity/bot.ts';

/** A bot of this package, which needs no level beside a skill. */
interface OwnBot extends Bot {
  think(view: unknown, options: PlanOptions): ReturnType<Bot['think']>;
}

export const BOTS: readonly OwnBot[] = [skippityBot, skipBoBot];

/** A game need not have puzzles. */
export const PUZZLE_GOALS: readonly { readonly game: string; goalOf(task: Task): Goal<unknown> }[] = [
  { game: 'skippity', goalOf: skippityGoal },
  { game: 'skip-bo', goalOf: skipBoGoal },
];

/** A game need not have an encoding for learning. */
export const ENCODERS: readonly { readonly game: string; encoder(options: TableOptions): Encoder<unknown> }[] = [
  { game: 'skippity', encoder: skippityEncoder },
  { game: 'skip-bo', encoder: skipBoEncoder },
];
