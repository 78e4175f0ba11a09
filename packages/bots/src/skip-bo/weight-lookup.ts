/** Looks up weights. For fitting, it can also note which were asked for. */
export class WeightLookup {
  private readonly weights: ArrayLike<number>;
  private readonly trace: number[] | undefined;

  constructor(weights: ArrayLike<number>, trace?: number[]) {
    this.weights = weights;
    this.trace = trace;
  }

  weigh(term: number): number {
    this.trace?.push(term);
    return this.weights[term];
  }
}
