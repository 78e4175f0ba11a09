import { type Board, COLOURS } from './board.ts';

/** About how many skippers are stranded on the board when a game ends. */
const STRANDED = 24;
const COUNTS = 21;
/** How each seat's worth counts, from our own onwards. Whatever we leave feeds the same next seat all game long. */
const WEIGHTS = [
  [1, -1],
  [1, -1, -0.1],
  [1, -1, -0.1, -0.1],
];

/**
 * Values tables in sets. A seat's sets are its scarcest colour, so its worth is a soft minimum of the stacks that it
 * can expect to end with: soft while much is left to capture, and nearly exact at the end.
 */
export class Judge {
  private readonly board: Board;
  private readonly softness: number;
  /** What a skipper of any colour is worth: early on it may yet join a set, and at the end it only breaks a tie. */
  private readonly spare: number;
  /** The soft minimum's term for each colour and height of stack. */
  private readonly terms = new Float64Array(COLOURS.length * COUNTS);

  constructor(board: Board) {
    this.board = board;
    const left = COLOURS.map((_, colour) => board.cells.filter((cell) => cell === colour).length);
    const total = left.reduce((a, b) => a + b);
    const toCome = Math.max(0, total - STRANDED) / board.players;
    this.softness = 0.35 + 0.45 * Math.sqrt(toCome);
    this.spare = 0.04 + 0.035 * Math.sqrt(toCome);
    left.forEach((onBoard, colour) => {
      const expected = (toCome * onBoard) / Math.max(1, total);
      for (let count = 0; count < COUNTS; count++) {
        this.terms[colour * COUNTS + count] = Math.exp(-(count + expected) / this.softness);
      }
    });
  }

  worth(seat: number): number {
    let sum = 0;
    let skippers = 0;
    for (let colour = 0; colour < 5; colour++) {
      const count = this.board.stacks[5 * seat + colour];
      sum += this.terms[colour * COUNTS + count];
      skippers += count;
    }
    return this.spare * skippers - this.softness * Math.log(sum);
  }

  /** How far a seat is ahead of its rivals, were the mover to gain `gain` more. */
  lead(seat: number, mover: number, gain: number): number {
    const weights = WEIGHTS[this.board.players - 2];
    let lead = 0;
    for (let later = 0; later < weights.length; later++) {
      const other = (seat + later) % weights.length;
      lead += weights[later] * (this.worth(other) + (other === mover ? gain : 0));
    }
    return lead;
  }

  /** The value of a finished game: the lead, plus or minus the stakes. Most sets wins, then most skippers. */
  result(seat: number, stakes: number): number {
    const { board } = this;
    let margin = Infinity;
    for (let rival = 0; rival < board.players; rival++) {
      if (rival === seat) continue;
      const skippers = board.skippers(seat) - board.skippers(rival);
      margin = Math.min(margin, board.sets(seat) - board.sets(rival) + skippers / 128);
    }
    return Math.sign(margin) * stakes + this.lead(seat, seat, 0);
  }
}
