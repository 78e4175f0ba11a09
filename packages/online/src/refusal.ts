/** The server said no, or could not be reached. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** The protocol's code, or the engine's for an illegal move. */
  readonly code: string;
  readonly params: Readonly<Record<string, string | number>>;

  constructor(code: string, message: string, params: Refusal['params'] = {}) {
    super(message);
    this.code = code;
    this.params = params;
  }
}

export const isRefusal = (error: unknown, ...codes: string[]): error is Refusal =>
  error instanceof Refusal && codes.includes(error.code);
