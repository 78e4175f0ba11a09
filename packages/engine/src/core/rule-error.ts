type Params = Readonly<Record<string, string | number>>;

/** A refused move, option, position or record. */
export class RuleError extends Error {
  override readonly name = 'RuleError';
  /** A stable name for the reason. Later releases may add codes. */
  readonly code: string;
  /** The details, for putting the reason into other words. Bad input has `field`. */
  readonly params: Params;

  constructor(code: string, message: string, params: Params = {}) {
    super(message);
    this.code = code;
    this.params = params;
  }
}

export const gameOver = () => new RuleError('game-over', 'The game is over');
