import { TOP_SKILL } from './pick-profile.ts';

// Browsers, workers and Node all have this clock, but the language's own types do not.
declare const performance: { now(): number };

/** What is left of the time after this share pays for the last step, the answer and the garbage collector. */
const SEARCH_SHARE = 0.85;

/** Counts a search's work, and says when to pause and when to stop. */
export class Budget {
  private work = 0;
  private late = false;
  private nextLook = 0;
  private nextPause: number;
  private readonly limit: number;
  private readonly slice: number;
  private readonly deadline: number | undefined;

  /** `limit` is the skill profile's fixed work, and `slice` the work between two pauses. */
  constructor(limit: number, slice: number, { skill, timeMs }: { skill: number; timeMs: number | undefined }) {
    // Only the top skill grows stronger with time: the others are meant to stay what they are.
    this.limit = skill === TOP_SKILL && timeMs !== undefined ? Infinity : limit;
    this.deadline = timeMs === undefined ? undefined : performance.now() + timeMs * SEARCH_SHARE;
    this.slice = this.nextPause = slice;
  }

  spend(work: number) {
    this.work += work;
  }

  /** Whether the search must stop. Once true, it stays true. */
  isSpent(): boolean {
    if (this.deadline !== undefined && this.work >= this.nextLook) {
      this.nextLook = this.work + this.slice / 128;
      this.late = performance.now() >= this.deadline;
    }
    return this.late || this.work >= this.limit;
  }

  /** True once for each slice of work: the search then yields. */
  shouldPause(): boolean {
    if (this.work < this.nextPause) return false;
    this.nextPause = this.work + this.slice;
    // A pause may be long, so the clock is read straight after it.
    this.nextLook = 0;
    return true;
  }
}
