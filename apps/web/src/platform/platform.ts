/** Keeps text between visits. Either call may throw: the place may forbid it, or be full. */
export interface Store {
  get(key: string): string | null;
  set(key: string, text: string): void;
  /** Calls the listener when another tab stores something. */
  watch?(listener: () => void): void;
}

/** The place where the game runs. Game code knows no more of it than this. */
export interface Platform {
  readonly store: Store;
  /** The player's languages, best first, as BCP 47 tags. */
  languages(): readonly string[];
  /** The first screen is up. */
  ready(): void;
}
