/** A secret seed of 128 bits. Its shape tells it from a seed that somebody supplied. */
export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return `~${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Later rounds follow from a supplied seed, so that a seeded match repeats. Otherwise each gets a new secret. */
export const seedOfRound = (firstSeed: string, round: number) =>
  /^~[0-9a-f]{32}$/.test(firstSeed) ? freshSeed() : `${firstSeed}/${round}`;
