import type { TableOptions } from './game.ts';
import { RuleError } from './rule-error.ts';

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isFields(value) ? 'an object' : String(value);
}

const span = (min: number, max: number) =>
  min === max ? `${min}` : max === Infinity ? `${min} or more` : `${min} to ${max}`;

const limits = (min: number, max: number) => (max === Infinity ? { min } : { min, max });

/** Checks of untrusted input. Each failure is a `RuleError` with this code that names the field. */
export function checker(code: string) {
  const fault = (field: string, problem: string, params = {}) =>
    new RuleError(code, `${field} ${problem}`, { field, ...params });
  const wrong = (field: string, wanted: string, value: unknown, params = {}) =>
    value === undefined
      ? fault(field, `is missing: it must be ${wanted}`, { ...params, expected: 'present' })
      : fault(field, `must be ${wanted}, not ${quote(value)}`, params);
  /** A list of the right length, whose items are yet to be checked. */
  function items(value: unknown, field: string, min: number, max: number): readonly unknown[] {
    if (Array.isArray(value) && value.length >= min && value.length <= max) return value;
    throw wrong(field, `a list of ${span(min, max)}`, value, { expected: 'list', ...limits(min, max) });
  }
  return {
    fault,
    wrong,
    object(value: unknown, field: string): Fields {
      if (isFields(value)) return value;
      throw wrong(field, 'an object', value, { expected: 'object' });
    },
    text(value: unknown, field: string): string {
      if (typeof value === 'string') return value;
      throw wrong(field, 'text', value, { expected: 'text' });
    },
    whole(value: unknown, field: string, min: number, max = Infinity): number {
      if (typeof value === 'number' && Number.isSafeInteger(value) && value >= min && value <= max) return value;
      throw wrong(field, `a whole number, ${span(min, max)}`, value, { expected: 'whole', ...limits(min, max) });
    },
    oneOf<const T>(value: unknown, field: string, choices: readonly T[]): T {
      for (const choice of choices) if (choice === value) return choice;
      throw wrong(field, choices.map(quote).join(' or '), value, { expected: 'choice', choices: choices.join(', ') });
    },
    items,
    list<T>(value: unknown, field: string, read: (item: unknown, field: string) => T, min = 0, max = Infinity): T[] {
      const unread = items(value, field, min, max);
      const list: T[] = [];
      for (let i = 0; i < unread.length; i++) list.push(read(unread[i], `${field}[${i}]`));
      return list;
    },
  };
}

export type Checker = ReturnType<typeof checker>;

export const checkOption = /* @__PURE__ */ checker('bad-option');
export const checkMove = /* @__PURE__ */ checker('bad-move');
export const checkPosition = /* @__PURE__ */ checker('bad-position');

/** Reads `players` and `first`, and refuses any option that is neither these nor one of the game's own. */
export function readTableOptions(
  options: unknown,
  seats: { min: number; max: number },
  own: readonly string[] = [],
): Required<TableOptions> {
  const fields = checkOption.object(options, 'options');
  const known = ['players', 'first', ...own];
  for (const [key, value] of Object.entries(fields)) {
    if (value !== undefined && !known.includes(key)) {
      throw checkOption.fault(key, `is not an option; the options are ${known.join(', ')}`);
    }
  }
  const { players = seats.min, first = 0 } = fields;
  const count = checkOption.whole(players, 'players', seats.min, seats.max);
  return { players: count, first: checkOption.whole(first, 'first', 0, count - 1) };
}

/** A typed move without its spaces and capitals. A space inside a number is kept, so that `1 2` is not read as 12. */
export const tidyMove = (text: unknown): string =>
  checkMove
    .text(text, 'move')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(\d) (?=\d)| /g, (gap, digit) => (digit ? gap : ''));

/** The item at an index that is known to be in range. */
export function at<T>(list: readonly T[], index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item at ${index}`);
  return item;
}

/** For callers without types, who may hand `play` a move's text or another game's move. */
export const notAMove = (move: never) => checkMove.wrong('move', "one from this game's parseMove or legalMoves", move);
