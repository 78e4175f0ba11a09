// The parts that many messages share.
import * as v from 'valibot';

/**
 * The most letters in a player's name and in an event's, as a person counts them; characters in a request as JSON; seats
 * in a `glance`; and an event's players and rounds.
 */
export const LIMITS = { name: 20, eventName: 40, request: 2048, glance: 20, players: 128, rounds: 20 } as const;

/** All that players can say to each other. */
export const EMOTES = ['hello', 'nice', 'oops', 'wow', 'thinking', 'thanks'] as const;

export const whole = (min: number, max = Number.MAX_SAFE_INTEGER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const list = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.readonly());
export const count = whole(0);
export const short = v.pipe(v.string(), v.maxLength(40));
export const kind = v.picklist(['human', 'easy', 'medium', 'hard', 'expert']);
export const skill = v.pipe(v.number(), v.minValue(1), v.maxValue(10));
export const face = v.pipe(v.string(), v.regex(/^[a-z\d-]{1,20}$/, 'Invalid face: it is 1 to 20 of a-z, 0-9 and -'));

/** The longest emoji is shorter than this, without its joiners and marks. */
const MOST_IN_A_LETTER = 16;
let segmenter: Intl.Segmenter | undefined;

/**
 * What does not show is not counted: the server tidies that away. A segmenter is dear, and each of its steps costs the
 * length of the whole text. So most names are judged by their size, and the rest in as few steps as can be.
 */
function isShortName(text: string, most: number): boolean {
  if (text.length > LIMITS.request) return false;
  const { length } = text.replace(/[\s\p{C}\p{M}]+/gu, '');
  if (length <= most) return true;
  if (length > most * MOST_IN_A_LETTER) return false;
  segmenter ??= new Intl.Segmenter();
  let letters = 0;
  for (const { segment } of segmenter.segment(text.replace(/([\s\p{C}])[\s\p{C}]+/gu, '$1'))) {
    if (/[^\s\p{C}]/u.test(segment) && ++letters > most) return false;
  }
  return true;
}

export const nameOfAtMost = (most: number) =>
  v.pipe(
    v.string(),
    v.trim(),
    v.check((text) => isShortName(text, most), `Invalid name: it is at most ${most} letters`),
  );

export const name = nameOfAtMost(LIMITS.name);
export const turnSeconds = v.nullish(whole(0, 3 * 24 * 3600));
export const token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, 'Invalid token: it is 32 random hexadecimal digits'));
export const options = v.record(v.string(), v.unknown());

const isDigit = (point: number) => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Unicode keeps each script's digits in a row, from its zero to its nine. Some such rows follow each other. */
function plainDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (isDigit(point - before - 1)) before++;
  return String(before % 10);
}

/** A room's or an event's code as people type or paste it: in the digits of any script, with any spaces, punctuation and direction marks. */
export const code = v.pipe(
  v.string(),
  v.transform((typed) => typed.replace(/[\s\p{P}\p{Cf}]/gu, '')),
  v.regex(/^\p{Nd}{9}$/u, 'Invalid code: it is nine digits'),
  v.transform((digits) => digits.replace(/\p{Nd}/gu, plainDigit)),
);
