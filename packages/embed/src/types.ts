import type { Notice, StartOptions } from './protocol.ts';

/** The events of `<skip-table>`. Each one's `detail` is the game's message. */
export type SkipTableEventMap = { [Each in Notice as Each['type']]: CustomEvent<Each> };

/** The `<skip-table>` element. A method that is called before `ready` waits for it, and rejects if no game comes. */
export interface SkipTableElement extends HTMLElement {
  /** Starts a new game. Options that are left out are as the attributes say, except that the deal is fresh. */
  start(options?: StartOptions): Promise<void>;
  /** Holds play, on any screen, until `resume` or until the player chooses to go on. */
  pause(): Promise<void>;
  /** Lets go of that hold. Play goes on unless something else holds it. */
  resume(): Promise<void>;
  /** Silences the game, or with `false` leaves the sound to the player's setting again. */
  mute(muted?: boolean): Promise<void>;
  addEventListener<Type extends keyof SkipTableEventMap>(
    type: Type,
    listener: (event: SkipTableEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof SkipTableEventMap>(
    type: Type,
    listener: (event: SkipTableEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'skip-table': SkipTableElement;
  }
}
