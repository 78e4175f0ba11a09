import { scramble } from '../core/random.ts';
import { byValue, type Decision, type Option } from './decision.ts';
import { Evaluator, exp } from './evaluator.ts';
import { STOP } from './turns.ts';
import { SIMPLE_WEIGHTS } from './weights.ts';

/** The rollouts of each option between two cullings. */
const HEAT = 8;
const MOST_HEATS = 2000;
/** How many standard errors behind the leader an option drops out. */
const CULL = 2.5;
/** What a set at first glance adds to a chance of winning. Without it, gifts to the next seat are made on thin hopes. */
const FIRST_GLANCE = 0.5;
/** With about this few captures to come, rollouts run to the end of the game. */
const LAST_CAPTURES = 12;
/** How far a seat's judgement varies from one rollout to another, in sets. */
const WHIM = 0.03;
/** How many of its turns a seat weighs in a rollout. With more than this to choose from, hops are plentiful. */
const WEIGHED = 12;
/** How much a capture counts that is due but not yet made. */
const DUE = 0.9;

/**
 * For three seats and more. Plays each option on for a round, many times, with every seat playing sensibly for
 * itself and a little differently each time. Options that fall clearly behind drop out.
 */
export class Rollouts {
  private readonly decision: Decision;
  /** The turns in a rollout. */
  private readonly length: number;
  /** The lead, in sets, that makes a seat e times as likely to win. */
  private readonly doubt: number;
  /** The rivals' weights are unknown, so they are the simple ones in half of the rollouts and like ours in the rest. */
  private readonly plain: Evaluator;
  private rivals: Evaluator;
  private luck = 0;

  constructor(decision: Decision) {
    const { board, evaluator } = decision;
    this.decision = decision;
    this.plain = new Evaluator(board, SIMPLE_WEIGHTS, evaluator.prices);
    this.rivals = this.plain;
    this.length = evaluator.toCome <= LAST_CAPTURES ? 4 * LAST_CAPTURES : board.players;
    this.doubt = 0.25 + 0.12 * Math.sqrt(evaluator.toCome / board.players);
  }

  /** The turn of the best of these options, which come best first. */
  *race(options: readonly Option[]): Generator<void, number, void> {
    const { board, seat, profile, evaluator, turns, budget, random } = this.decision;
    let field = options
      .slice(0, profile.field)
      .map((option) => ({ ...option, glance: option.value, sum: 0, squares: 0 }));
    for (let heat = 1; heat <= MOST_HEATS && field.length > 1; heat++) {
      for (const option of field) {
        for (let run = 0; run < HEAT; run++) {
          if (budget.shouldPause()) yield;
          if (budget.isSpent()) return field[0].turn;
          // Every option meets the same luck, so that less of the difference between them is chance.
          this.luck = (random(heat * HEAT + run) * 2 ** 32) | 0;
          this.rivals = run % 2 === 0 ? this.plain : evaluator;
          turns.play(seat, option.turn);
          const value = this.rollOut((seat + 1) % board.players, this.length, (mover) => this.ourChance(mover));
          turns.undo(seat, option.turn);
          option.sum += value;
          option.squares += value * value;
        }
      }
      const runs = heat * HEAT;
      let variance = 0;
      for (const option of field) {
        const mean = option.sum / runs;
        option.value = mean + FIRST_GLANCE * option.glance;
        variance += Math.max(0, option.squares / runs - mean ** 2) / field.length;
      }
      field.sort(byValue);
      const pace = field[0].value - CULL * Math.sqrt((2 * variance) / runs);
      if (heat > 2) field = field.filter((option) => option.value >= pace);
    }
    return field[0].turn;
  }

  /** Plays the table on once, with our weights for every seat, and gives what `look` makes of the table that it comes to. */
  playOn<T>(mover: number, run: number, look: (mover: number) => T): T {
    this.luck = run;
    this.rivals = this.decision.evaluator;
    return this.rollOut(mover, this.length, look);
  }

  private rollOut<T>(mover: number, length: number, look: (mover: number) => T): T {
    const { board, turns } = this.decision;
    if (length === 0 || board.survey() === 0) return look(mover);
    const first = turns.top;
    const next = (mover + 1) % board.players;
    const turn = this.sensibleTurn(mover, next);
    turns.play(mover, turn);
    const value = this.rollOut(next, length - 1, look);
    turns.undo(mover, turn);
    turns.top = first;
    return value;
  }

  /** Lists the mover's turns, and picks one that takes much and leaves the next seat little. */
  private sensibleTurn(mover: number, next: number): number {
    const { board, seat, evaluator, turns, budget } = this.decision;
    const first = turns.top;
    (mover === seat ? evaluator : this.rivals).price(mover);
    this.rivals.price(next);
    turns.listOnto(mover, board.landings);
    const luck = scramble(this.luck + 1);
    this.luck = luck;
    const noise = (turn: number) => (WHIM * (scramble(luck + turns.hop[turn]) >>> 8)) / 2 ** 24;
    for (let turn = first; turn < turns.top; turn++) turns.rank[turn] += noise(turn);
    // With many hops about, the next seat will find its best colour whatever is played.
    const least = turns.top - first > WEIGHED ? evaluator.topPrice(next) : 0;

    let choice = STOP;
    let best = -Infinity;
    for (let tried = 0; tried < WEIGHED; tried++) {
      const turn = turns.takeBest(first);
      if (turn === STOP) break;
      const gain = turns.gain[turn] + noise(turn);
      if (gain - least <= best) break;
      turns.play(mover, turn);
      const value = gain - Math.max(least, turns.bestGain(next, least > 0));
      turns.undo(mover, turn);
      budget.spend(6);
      if (value <= best) continue;
      best = value;
      choice = turn;
    }
    return choice;
  }

  /** Our chance of winning, by the result, or by each seat's worth once the round is complete. */
  private ourChance(mover: number): number {
    const { board, seat, evaluator, turns } = this.decision;
    if (board.survey() === 0) {
      const margin = evaluator.margin(seat);
      // The margin keeps the bot playing well when the result is no longer in doubt.
      return (1 + Math.sign(margin)) / 2 + margin / 50;
    }
    let ours = 0;
    let all = 0;
    for (let later = 0; later < board.players; later++) {
      const other = (mover + later) % board.players;
      evaluator.price(other);
      const due = later === 0 ? turns.bestGain(other, false) : ours === 0 ? evaluator.topPrice(other) : 0;
      const odds = exp((evaluator.worth(other) + DUE * due) / this.doubt);
      all += odds;
      if (other === seat) ours = odds;
    }
    return ours / all;
  }
}
