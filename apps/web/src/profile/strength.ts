// How strong a player is, on the bots' scale of skill, judged from their results. docs/playing.md has the method.

/** The bots at a table, by their skills. */
export interface Field {
  readonly rivals: readonly number[];
  readonly partner?: number | undefined;
}

export interface Evidence extends Field {
  /** From 0 for a loss to 1 for a win. */
  readonly won: number;
  /** How many games it stands for; 1 by default. */
  readonly weight?: number;
}

/** A newcomer is taken to be as strong as Wren, give or take `DOUBT`. */
export const NEWCOMER = 2;
const DOUBT = 5;
/** What a result still counts for after one more game, since people improve. */
const MEMORY = 0.96;
/** The share of games that go any way at all, so that one slip does not undo ten results. */
const FLUKES = 0.04;

/**
 * The chance that a player of this strength wins. `skillSlope` is how much one step of skill tells in the game: the
 * logarithm of the odds that an opponent beats the one below.
 */
export function chanceOf(strength: number, { rivals, partner }: Field, skillSlope: number): number {
  const [side, size] = partner === undefined ? [strength, 1] : [(strength + partner) / 2, 2];
  const against = rivals.reduce((sum, rival) => sum + Math.exp(skillSlope * (rival - side)) / size, 0);
  return FLUKES / 2 + (1 - FLUKES) / (1 + against);
}

/** The player's strength before the first of these results, and after each. */
export function strengthsOver(results: readonly Evidence[], skillSlope: number): number[] {
  const guesses = Array.from({ length: 97 }, (_, i) => ({ strength: NEWCOMER + (i - 48) / 4, evidence: 0 }));

  function mean() {
    let [sum, total] = [0, 0];
    for (const { strength, evidence } of guesses) {
      const belief = Math.exp(evidence - ((strength - NEWCOMER) / DOUBT) ** 2 / 2);
      sum += belief * strength;
      total += belief;
    }
    return sum / total;
  }

  function learn(result: Evidence) {
    const { won, weight = 1 } = result;
    for (const guess of guesses) {
      const chance = chanceOf(guess.strength, result, skillSlope);
      guess.evidence = MEMORY * guess.evidence + weight * (won * Math.log(chance) + (1 - won) * Math.log(1 - chance));
    }
    return mean();
  }

  return [NEWCOMER, ...results.map(learn)];
}
