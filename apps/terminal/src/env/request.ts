/** A request has the wrong shape. */
export class RequestError extends Error {
  readonly code = 'bad-request';
}

/** A request, checked. `id` names its game, and is empty for a program that plays only one. */
export type Request = { readonly id: string } & (
  | { readonly op: 'spec' | 'draw' | 'record' }
  | { readonly op: 'reset'; readonly seed: string | undefined }
  | { readonly op: 'step'; readonly move: string }
  | { readonly op: 'observe'; readonly view: unknown }
);

/** What each kind of request takes besides `op` and `id`. */
const TAKES = { reset: ['seed'], step: ['move', 'action'], spec: [], observe: ['view'], draw: [], record: [] };

const isOp = (op: unknown): op is keyof typeof TAKES => typeof op === 'string' && Object.hasOwn(TAKES, op);

export const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isTextOrInteger = (value: unknown) => typeof value === 'string' || Number.isSafeInteger(value);

/** Many languages write `null` for a field that is not set. */
const isGiven = (value: unknown) => value !== undefined && value !== null;

function wrong(field: string, wanted: string, value: unknown) {
  if (value === undefined) return new RequestError(`${field} is missing: it must be ${wanted}`);
  const shown =
    typeof value === 'object' && value ? (Array.isArray(value) ? 'a list' : 'an object') : JSON.stringify(value);
  return new RequestError(`${field} must be ${wanted}, not ${shown.slice(0, 60)}`);
}

/** A larger number has lost digits by now, and two seeds would deal the same game. */
function readTextOrInteger(field: string, value: unknown): string | undefined {
  if (!isGiven(value)) return undefined;
  if (isTextOrInteger(value)) return String(value);
  throw wrong(field, 'text, or a whole number of up to 15 digits', value);
}

function readMove({ move, action }: Readonly<Record<string, unknown>>, actions: readonly string[]): string {
  if (isGiven(move) === isGiven(action)) throw new RequestError('step takes either a move or an action');
  if (typeof move === 'string') return move;
  if (isGiven(move)) throw wrong('move', 'text', move);
  const text = typeof action === 'number' ? actions[action] : undefined;
  if (text !== undefined) return text;
  throw wrong('action', `a whole number, 0 to ${actions.length - 1}`, action);
}

function readView(view: unknown) {
  if (isObject(view)) return view;
  throw wrong('view', "the mover's view", view);
}

/** Checks a request, and turns an action into its move's text. Throws a `RequestError` that names what is wrong. */
export function readRequest(data: unknown, actions: readonly string[]): Request {
  if (!isObject(data)) throw wrong('A request', 'an object, such as {"op":"reset"}', data);
  const { op } = data;
  if (!isOp(op)) throw wrong('op', `one of ${Object.keys(TAKES).join(', ')}`, op);
  const takes: readonly string[] = TAKES[op];
  const stray = Object.keys(data).find((key) => key !== 'op' && key !== 'id' && !takes.includes(key));
  if (stray !== undefined) throw new RequestError(`${op} does not take ${JSON.stringify(stray.slice(0, 60))}`);
  const id = readTextOrInteger('id', data.id) ?? '';
  if (op === 'reset') return { op, id, seed: readTextOrInteger('seed', data.seed) };
  if (op === 'observe') return { op, id, view: readView(data.view) };
  return op === 'step' ? { op, id, move: readMove(data, actions) } : { op, id };
}

/** A line's JSON, with any byte-order mark ignored. Throws a `RequestError` if it is not JSON. */
export function parseLine(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch (error) {
    throw new RequestError(`The line is not JSON: ${error instanceof Error ? error.message : error}`);
  }
}
