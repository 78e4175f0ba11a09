import { at, checkOption } from './check.ts';

// Stored games depend on every step in this file: a change here would deal them differently.

/** The 128-bit state of an sfc32 generator. */
export type Random = readonly [number, number, number, number];

type Words = [number, number, number, number];

function next(words: Words): number {
  const [a, b, c, counter] = words;
  const result = (a + b + counter) | 0;
  words[0] = b ^ (b >>> 9);
  words[1] = (c + (c << 3)) | 0;
  words[2] = (((c << 21) | (c >>> 11)) + result) | 0;
  words[3] = (counter + 1) | 0;
  return result >>> 0;
}

/** Stirs each character of the seed into all four words. */
export function seedRandom(seed: string): Random {
  const text = checkOption.text(seed, 'seed');
  const words: Words = [0x736b6970, 0x7461626c, 0x65686f70, text.length];
  for (let i = 0; i < text.length + 4; i++) {
    words[0] ^= text.charCodeAt(i) || 0;
    next(words);
    next(words);
    next(words);
    words[3] ^= next(words);
  }
  return words;
}

/** A Fisher–Yates shuffle, and the generator after it. */
export function shuffle<T>(items: readonly T[], random: Random): [T[], Random] {
  const words: Words = [...random];
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    // Drawing again when the number is too large keeps every place equally likely.
    const unusedBits = Math.clz32(last);
    let place: number;
    do place = next(words) >>> unusedBits;
    while (place > last);
    const item = at(result, place);
    result[place] = at(result, last);
    result[last] = item;
  }
  return [result, words];
}
