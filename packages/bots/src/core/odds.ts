/** For each side, the numbers that bear on its winning. */
export type Signs = readonly (readonly number[])[];

/** Each side's chance: its odds grow e times for each point of its weighted signs. */
export function oddsOf(signs: Signs, weights: readonly number[]): number[] {
  const scores = signs.map((side) => side.reduce((sum, sign, i) => sum + sign * weights[i], 0));
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const all = odds.reduce((a, b) => a + b);
  return odds.map((one) => one / all);
}
