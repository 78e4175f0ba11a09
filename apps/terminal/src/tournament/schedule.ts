/** Each deal is played once with the bots in each rotation of the seats. */
export function scheduleOf<T>(entrants: readonly T[], seed: string, index: number) {
  const shift = index % entrants.length;
  return {
    seats: [...entrants.slice(shift), ...entrants.slice(0, shift)],
    seed: `${seed}/${Math.floor(index / entrants.length)}`,
    entrantIn: (seat: number) => (seat + shift) % entrants.length,
  };
}
