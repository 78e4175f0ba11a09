import { SQUARES } from './board.ts';
import type { Decision, Option } from './decision.ts';
import { SOLVED, TranspositionTable } from './transposition-table.ts';
import { STOP } from './turns.ts';

/** Far above any lead in sets. */
export const WIN = 1000;
/** The width of a window that asks only whether a turn is better. */
const HAIR = 1e-4;
/** With this few turns to choose from the end is near, and none is passed over. */
const FEW = 5;
/** What having the move is worth, in captures. */
const TEMPO = 0.7;
/** How much more than its prices a turn may turn out to gain, in sets. */
const SLACK = 0.03;
/** How many turns of chains are followed beyond the depth, and how many chains in each. */
const CHAINS = 4;
/** From these places in the order on, a turn is first tried one turn less deep, and two. */
const LATE = 3;
const VERY_LATE = 10;
/** How much a hop's history counts in the order, in sets. */
const HABIT = 0.15;

/**
 * Principal-variation search over whole turns, one turn deeper each time. Values are for the mover's side: our seat, or
 * all of its rivals together. To pause, it unwinds and later starts again, finding its finished work in its memory.
 */
export class Search {
  private readonly decision: Decision;
  private readonly memory = new TranspositionTable();
  /** How often each hop has lately ended a best turn, for each side. */
  private readonly history = new Float64Array(2 * 4 * SQUARES);
  private triesLeft: number;
  /** While set, the search is unwinding, and its values mean nothing. */
  private halted = false;
  /** How many unfinished games have been judged. */
  private guesses = 0;

  constructor(decision: Decision, tries: number) {
    this.decision = decision;
    this.triesLeft = tries;
  }

  /** The best of these options, which come best first, and whether it is proved to win. */
  *deepen(options: readonly Option[]): Generator<void, { turn: number; wins: boolean }, void> {
    const { profile, turns } = this.decision;
    const order = [...options];
    let wins = false;
    for (let depth = 1; depth <= Math.min(profile.depth, SOLVED - 1); depth++) {
      const guesses = this.guesses;
      let best = -Infinity;
      for (const [place, option] of [...order].entries()) {
        const floor = best - option.blur;
        let value = Infinity;
        if (place >= LATE && depth > 2) value = yield* this.weigh(option, depth - 2, floor, floor + HAIR);
        if (place > 0 && value > floor) value = yield* this.weigh(option, depth - 1, floor, floor + HAIR);
        if (value > floor) value = yield* this.weigh(option, depth - 1, floor, Infinity);
        // The last round's best goes first, so any turn that beats it is sound even if this round is cut short.
        if (this.halted) return { turn: order[0].turn, wins };
        if (value <= floor) continue;
        best = value + option.blur;
        wins = value > WIN / 2 && turns.cuts === 0;
        order.unshift(...order.splice(place, 1));
      }
      if (this.guesses === guesses || order.length === 1) break;
    }
    return { turn: order[0].turn, wins };
  }

  /** What the table is worth to our seat with `mover` to play, at depths from 1 up, for as long as the budget lasts. */
  *appraise(mover: number): Generator<void, number[], void> {
    const { seat, budget } = this.decision;
    const values: number[] = [];
    while (values.length < SOLVED - 1 && !budget.isSpent()) {
      this.halted = false;
      const value = this.value(mover, values.length + 1, -Infinity, Infinity);
      if (this.halted) yield;
      else values.push(mover === seat ? value : -value);
    }
    return values;
  }

  private *weigh({ turn }: Option, depth: number, floor: number, ceiling: number): Generator<void, number, void> {
    const { seat, budget } = this.decision;
    while (this.triesLeft > 0 && !budget.isSpent()) {
      this.halted = false;
      const value = this.after(seat, turn, depth, floor, ceiling);
      if (!this.halted) return value;
      yield;
    }
    this.halted = true;
    return floor;
  }

  /** The value of a turn for its mover. */
  private after(mover: number, turn: number, depth: number, floor: number, ceiling: number): number {
    const { board, seat, turns, budget } = this.decision;
    const next = mover + 1 === board.players ? 0 : mover + 1;
    const allied = mover !== seat && next !== seat;
    const low = allied ? floor : -ceiling;
    const high = allied ? ceiling : -floor;
    budget.spend(4);
    this.triesLeft--;
    turns.play(mover, turn);
    const value = depth > 0 ? this.value(next, depth, low, high) : this.settle(next, depth, low, high);
    turns.undo(mover, turn);
    return allied ? value : -value;
  }

  private value(mover: number, depth: number, floor: number, ceiling: number): number {
    const { board, seat, evaluator, turns } = this.decision;
    const { memory, history } = this;
    if (this.mustHalt()) return floor;
    const key = board.hash + 2 * mover;
    const slot = memory.find(key);
    if (slot >= 0 && memory.depth[slot] >= depth) {
      const least = memory.least[slot];
      const most = memory.most[slot];
      if (least >= ceiling || most <= floor || least === most) {
        if (memory.depth[slot] !== SOLVED) this.guesses++;
        return least >= ceiling ? least : most;
      }
    }
    if (board.survey() === 0) return this.result(mover);

    const first = turns.top;
    const guesses = this.guesses;
    const side = mover === seat ? 0 : 4 * SQUARES;
    evaluator.price(mover);
    turns.listOnto(mover, board.landings);
    const selective = board.players === 2 && turns.top - first > FEW;
    // On the last turn of a line, the most that a turn can be worth is this plus its gain.
    const hope =
      selective && depth === 1 && floor < WIN / 2 ? this.lead(mover) - TEMPO * evaluator.capture + SLACK : Infinity;
    let best = -Infinity;
    for (let turn = first; turn < turns.top; turn++) {
      const bound = hope + turns.gain[turn];
      if (bound > floor) turns.rank[turn] += HABIT * history[side + turns.hop[turn]];
      else {
        turns.rank[turn] = -Infinity;
        if (bound > best) best = bound;
        this.guesses++;
      }
    }
    if (slot >= 0 && first + memory.favourite[slot] < turns.top) turns.rank[first + memory.favourite[slot]] += WIN;

    let favourite = slot >= 0 ? memory.favourite[slot] : 0;
    let low = floor;
    for (let tried = 0; low < ceiling; tried++) {
      const turn = turns.takeBest(first);
      if (turn === STOP) break;
      const cut = !selective || depth < 2 || tried < LATE ? 0 : tried < VERY_LATE || depth < 3 ? 1 : 2;
      let value = Infinity;
      if (cut > 0) value = this.after(mover, turn, depth - 1 - cut, low, low + HAIR);
      if (value > low && tried > 0 && ceiling > low + 2 * HAIR)
        value = this.after(mover, turn, depth - 1, low, low + HAIR);
      if (value > low) value = this.after(mover, turn, depth - 1, low, ceiling);
      if (this.halted) break;
      const hop = side + turns.hop[turn];
      history[hop] += ((value > low ? 1 : -1) - history[hop]) / 8;
      if (value > best) best = value;
      if (value <= low) continue;
      low = value;
      favourite = turn - first;
    }
    turns.top = first;
    if (this.halted) return floor;
    const reached = this.guesses === guesses ? SOLVED : depth;
    memory.keep(key, reached, best > floor ? best : -Infinity, best < ceiling ? best : Infinity, favourite);
    return best;
  }

  /** Beyond its depth, at 0 and below, the search follows only chains: the mover takes one, or an ordinary capture. */
  private settle(mover: number, depth: number, floor: number, ceiling: number): number {
    const { board, evaluator, turns } = this.decision;
    const longest = board.survey();
    if (longest === 0) return this.result(mover);
    this.guesses++;
    const lead = this.lead(mover);
    const tempo = TEMPO * evaluator.capture;
    let best = lead + tempo;
    if (longest === 1 || best >= ceiling || depth <= -CHAINS || this.mustHalt()) return best;

    const first = turns.top;
    evaluator.price(mover);
    turns.listOnto(mover, board.links);
    for (let tried = 0; best < ceiling && tried < CHAINS; ) {
      const turn = turns.takeBest(first);
      if (turn === STOP) break;
      if (turns.before[turn] === STOP) continue;
      const low = Math.max(floor, best);
      const bound = lead + turns.gain[turn] - tempo + SLACK;
      if (bound <= low) {
        best = Math.max(best, bound);
        break;
      }
      best = Math.max(best, this.after(mover, turn, depth - 1, low, ceiling));
      tried++;
    }
    turns.top = first;
    return best;
  }

  private mustHalt(): boolean {
    const { budget } = this.decision;
    this.halted ||= this.triesLeft <= 0 || budget.isSpent() || budget.shouldPause();
    return this.halted;
  }

  private lead(mover: number): number {
    const { board, seat, evaluator } = this.decision;
    let lead = Infinity;
    for (let rival = 0; rival < board.players; rival++)
      if (rival !== seat) lead = Math.min(lead, evaluator.lead(seat, rival));
    return mover === seat ? lead : -lead;
  }

  private result(mover: number): number {
    const { seat, evaluator, profile } = this.decision;
    const margin = evaluator.margin(seat);
    // A shallow search would give up skippers just to put off a loss, so for it the end of the game is no cliff.
    const value =
      profile.depth === Infinity ? Math.sign(margin) * WIN + margin : Math.sign(margin) * 0.1 + this.lead(seat);
    return mover === seat ? value : -value;
  }
}
