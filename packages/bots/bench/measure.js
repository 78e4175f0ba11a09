/** How long a job takes, in milliseconds. */
export function time(job) {
  const started = performance.now();
  job();
  return performance.now() - started;
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** A number to three figures, for reading. */
export const rounded = (number) => number.toLocaleString('en', { maximumSignificantDigits: 3 });

export const percent = (share) => `${(100 * share).toFixed(1)}%`;

/** Wilson's 95% interval for a share of games won. Unlike the usual ±, it still means something near 100%. */
export function wilson(share, games) {
  const pull = 1.96 ** 2 / games;
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  return [-reach, reach].map((offset) => Math.max(0, (share + pull / 2 + offset) / (1 + pull)));
}
