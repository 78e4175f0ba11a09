import { at, checkOption } from './check.ts';

// Stored games depend on every step in this file: a change here would deal them differently.

/** The 128-bit state of an sfc32 generator. */
export type Random = readonly [number, number, number, number];

/** The generator while it is drawn from. Each function here loads it first: a plain list would be several times slower. */
const words = /* @__PURE__ */ new Int32Array(4);

function load(random: Random) {
  for (let i = 0; i < 4; i++) words[i] = random[i] ?? 0;
}

const word = (i: number) => words[i] ?? 0;
const saved = (): Random => [word(0), word(1), word(2), word(3)];

function next(): number {
  const a = word(0);
  const b = word(1);
  const c = word(2);
  const counter = word(3);
  const result = (a + b + counter) | 0;
  words[0] = b ^ (b >>> 9);
  words[1] = (c + (c << 3)) | 0;
  words[2] = (((c << 21) | (c >>> 11)) + result) | 0;
  words[3] = (counter + 1) | 0;
  return result;
}

/** Stirs each character of the seed into all four words. */
export function seedRandom(seed: string): Random {
  const text = checkOption.text(seed, 'seed');
  load([0x736b6970, 0x7461626c, 0x65686f70, text.length]);
  for (let i = 0; i < text.length + 4; i++) {
    if (i < text.length) words[0] = word(0) ^ text.charCodeAt(i);
    next();
    next();
    next();
    words[3] = word(3) ^ next();
  }
  return saved();
}

/** A Fisher–Yates shuffle, and the generator after it. */
export function shuffle<T>(items: readonly T[], random: Random): [T[], Random] {
  load(random);
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    // Drawing again when the number is too large keeps every place equally likely.
    const unusedBits = Math.clz32(last);
    let place: number;
    do place = next() >>> unusedBits;
    while (place > last);
    const item = at(result, place);
    result[place] = at(result, last);
    result[last] = item;
  }
  return [result, saved()];
}

/**
 * Shuffles the first `count` bytes in place, and gives the generator after it. This is for `sample`: it draws again far
 * less often than `shuffle`, whose way is fixed for good.
 */
export function shuffleBytes(bytes: Uint8Array, count: number, random: Random): Random {
  load(random);
  for (let left = count; left > 1; ) {
    const scaled = Math.imul(next() >>> 16, left);
    const rest = scaled & 0xffff;
    if (rest < left && rest < 0x10000 % left) continue;
    const place = scaled >>> 16;
    const byte = bytes[place] ?? 0;
    left--;
    bytes[place] = bytes[left] ?? 0;
    bytes[left] = byte;
  }
  return saved();
}
