import { describe, expect, it } from 'vitest';
import { seedRandom, shuffle } from './random.ts';

const upTo = (length) => Array.from({ length }, (_, i) => i);

/** Fails if chi-square is over four standard deviations from its mean (by the Wilson–Hilferty approximation). */
function expectEven(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = samples.length / kinds;
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const variance = 2 / (9 * (kinds - 1));
  expect(Math.abs(Math.cbrt(chiSquare / (kinds - 1)) - 1 + variance) / Math.sqrt(variance)).toBeLessThan(4);
}

it('shuffles in a row from one generator give every order equally often', () => {
  let random = seedRandom('in a row');
  const orders = upTo(24_000).map(() => {
    const [order, next] = shuffle(upTo(5), random);
    random = next;
    return order.join('');
  });
  expectEven(orders, 120);
});

describe.each([
  ['counting numbers', (n) => `${n}`],
  ['the rounds of one match', (n) => `match/${n}`],
  ['alike but for their start', (n) => `${n} and then the same long tail`],
  ['one character', (n) => String.fromCharCode(n)],
])('over seeds that are %s', (_, seedOf) => {
  const generators = upTo(6000).map((n) => seedRandom(seedOf(n)));

  it('every order is equally likely', () => {
    expectEven(
      generators.map((random) => shuffle(upTo(5), random)[0].join('')),
      120,
    );
  });

  it('any card of a full deck is as likely as another on top, in the middle and at the bottom', () => {
    const deck = upTo(162);
    const decks = generators.map((random) => shuffle(deck, random)[0]);
    for (const place of [0, 81, 161]) {
      expectEven(
        decks.map((cards) => cards[place]),
        162,
      );
    }
  });

  it('one shuffle says nothing of the next seed’s', () => {
    const tops = generators.map((random) => shuffle(upTo(6), random)[0].at(-1));
    expectEven(
      upTo(3000).map((n) => `${tops[2 * n]} ${tops[2 * n + 1]}`),
      36,
    );
  });
});

it('seeds that differ only in case, order, length or a space start different generators', () => {
  const seeds = ['', '\0', '\0\0', ' ', 'a', 'A', 'a ', 'a\0', 'ab', 'ba', '🂡', '🂢'];
  expect(new Set(seeds.map((seed) => seedRandom(seed).join())).size).toBe(seeds.length);
});
