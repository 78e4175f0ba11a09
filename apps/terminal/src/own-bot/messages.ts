import type { MessagePort } from 'node:worker_threads';
import type { Plan, ThinkOptions } from '@skiptable/engine';

/** What a bot's thread starts with. It rings `bell` with each message, since the table waits without an event loop. */
export interface Start {
  readonly url: string;
  readonly game: string;
  readonly port: MessagePort;
  readonly bell: Int32Array;
}

export interface Question {
  readonly view: unknown;
  readonly options: ThinkOptions;
}

export type Answer =
  | { readonly type: 'loaded'; readonly game: string }
  | { readonly type: 'plan'; readonly plan: Plan }
  | { readonly type: 'threw'; readonly error: unknown }
  | { readonly type: 'printed'; readonly text: string };
