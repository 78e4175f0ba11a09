/** Spreads each bit of a 32-bit number over all the others. */
export function scramble(number: number): number {
  const a = Math.imul(number ^ (number >>> 16), 0x7feb352d);
  const b = Math.imul(a ^ (a >>> 15), 0x846ca68b);
  return b ^ (b >>> 16);
}

/** A number in [0, 1) for each key. Asking twice gives the same answer, so the order of a search does not matter. */
export type KeyedRandom = (key: number) => number;

/** The random numbers of one decision: the same text always gives the same numbers. */
export function keyedRandom(text: string): KeyedRandom {
  let salt = text.length;
  for (let i = 0; i < text.length; i++) salt = scramble(salt + text.charCodeAt(i));
  return (key) => (scramble(salt + scramble(key)) >>> 0) / 2 ** 32;
}
