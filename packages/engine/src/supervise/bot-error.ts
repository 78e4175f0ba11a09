import type { ThinkOptions } from '../core/bot.ts';

/** What a bot did wrong. Later releases may add codes. */
export type BotFault =
  'not-a-bot' | 'wrong-game' | 'threw' | 'too-slow' | 'bad-plan' | 'illegal-move' | 'plan-too-long' | 'endless';

/** What is wrong, as the end of a sentence that starts with the bot's name. */
export interface Complaint {
  readonly code: BotFault;
  readonly problem: string;
  readonly cause?: unknown;
}

/** Where a bot was asked, and with what. */
interface Question {
  readonly seat: number;
  readonly round: number;
  readonly moves: number;
  readonly view: unknown;
  readonly options: ThinkOptions;
}

/** A bot that cannot take its seat, or that failed in play. Its `cause` is what the bot threw, or the rules' refusal. */
export class BotError extends Error {
  override readonly name = 'BotError';
  readonly code: BotFault;
  /** The bot's name. */
  readonly bot: string;
  /** `bot.think(view, options)` asks the same again. `moves` counts those made in the round. `null` before play. */
  readonly asked: Question | null;

  constructor(bot: string, { code, problem, cause }: Complaint, asked: Question | null = null) {
    const lines = asked
      ? [
          `${bot}, in seat ${asked.seat} at move ${asked.moves + 1} of round ${asked.round}, ${problem}`,
          `view: ${JSON.stringify(asked.view)}`,
          `options: ${JSON.stringify(asked.options)}`,
        ]
      : [`${bot} ${problem}`];
    super(lines.join('\n'), cause === undefined ? {} : { cause });
    this.code = code;
    this.bot = bot;
    this.asked = asked;
  }
}

/** The words of anything that was thrown. */
export function messageOf(thrown: unknown): string {
  if (typeof thrown !== 'object' || thrown === null) return String(thrown);
  return 'message' in thrown ? String(thrown.message) : 'an object that is not an Error';
}
