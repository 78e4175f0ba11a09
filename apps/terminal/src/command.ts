/** An option of a command. */
export interface Flag {
  /** What the help calls its value, such as `N`. A switch has none. */
  readonly value?: string;
  /** For the help. It may have several lines. */
  readonly about: string;
}

export type Flags = Readonly<Record<string, Flag>>;

/** A command line, checked against its command. */
export interface Arguments {
  /** The word after the command's name, such as the game. */
  readonly subject: string;
  /** The word after that, for a command with an `extra`. */
  readonly extra: string | undefined;
  /** Each option that was given, as typed. A switch that stands alone is `true`. */
  readonly values: Readonly<Record<string, string | undefined>>;
}

/** What `commands.ts` lists. The help and the checks of the command line are made from it. */
export interface Command {
  /** What must follow the command's name. */
  readonly subject: string;
  /** What may follow that. */
  readonly extra?: string;
  readonly about: string;
  readonly flags: Flags;
  run(args: Arguments): Promise<void>;
}

/** The command line is wrong. */
export class UsageError extends Error {}
