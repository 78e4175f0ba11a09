// A bot that is not ours may do anything. Every place that seats one asks it through here.
import type { Level, Plan, ThinkOptions } from '../core/bot.ts';
import { checkOption } from '../core/check.ts';
import type { Game } from '../core/game.ts';
import { levelNear } from '../core/skill.ts';
import type { SeatUpdate } from '../core/update.ts';
import { BotError, type Complaint, messageOf } from './bot-error.ts';
import { checkPlan } from './check-plan.ts';
import { now, settle, watchdog, yieldToEventLoop } from './time-limit.ts';

/** A `Bot`, or one that waits for something outside: it yields a promise, and goes on once that is fulfilled. */
interface SeatedBot {
  readonly game: string;
  think(view: unknown, options: ThinkOptions): Generator<unknown, Plan, void>;
}

/** Any bot, and how it is to be seated. */
export interface Entrant {
  readonly bot: SeatedBot;
  /** What errors call it. */
  readonly name?: string | undefined;
  /** What it is asked for. The default is the level nearest to `skill`, or else `expert`. */
  readonly level?: Level | undefined;
  readonly skill?: number | undefined;
  /** How long one answer may take. The default is 10,000, and `Infinity` suits a debugger. */
  readonly limitMs?: number | undefined;
}

/** The mover's view, and how far the round has got. */
type Turn = Pick<SeatUpdate, 'view' | 'turn' | 'last' | 'round' | 'moves'>;

/** The rules let play go round for ever. No turn or round that is getting anywhere comes near these. */
const LONGEST = { turn: 1000, round: 20_000 };
/** How long a search runs before the rest of the program gets a look in. */
const SLICE_MS = 25;

function unfit(game: Game, bot: SeatedBot): Complaint | null {
  if (typeof bot?.think !== 'function' || typeof bot.game !== 'string') {
    return { code: 'not-a-bot', problem: `is not a bot, which is { game: '${game.id}', *think(view, options) { … } }` };
  }
  return bot.game === game.id ? null : { code: 'wrong-game', problem: `plays ${bot.game}, not ${game.id}` };
}

function endless({ turn, last, moves }: Turn): Complaint | null {
  if (last?.seat === turn && last.moves.length >= LONGEST.turn) {
    const latest = last.moves.slice(-6).join(' ');
    return { code: 'endless', problem: `has not ended its turn in ${LONGEST.turn} moves, the last of them ${latest}` };
  }
  return moves < LONGEST.round ? null : { code: 'endless', problem: 'is in a round that never ends' };
}

const threw = (cause: unknown): Complaint => ({ code: 'threw', problem: `threw: ${messageOf(cause)}`, cause });

/** Runs a bot to its checked answer, yielding when it does. */
function* answer(
  game: Game,
  bot: SeatedBot,
  view: unknown,
  options: ThinkOptions,
): Generator<unknown, string[] | Complaint> {
  let plan: unknown;
  try {
    // Copies, so that nothing that it does to them reaches the table or an error.
    const search = bot.think(JSON.parse(JSON.stringify(view)), { ...options });
    if (typeof search?.next !== 'function' || !(Symbol.iterator in search)) {
      return { code: 'not-a-bot', problem: 'has a think that is not a generator: write *think, with no async' };
    }
    plan = yield* search;
  } catch (cause) {
    return threw(cause);
  }
  return checkPlan(game, view, plan);
}

function advance<Result>(search: Generator<unknown, Result>, until: number) {
  let step = search.next();
  while (!step.done && !(step.value instanceof Promise) && now() < until) step = search.next();
  return step;
}

const tooSlow = (limitMs: number): Complaint => ({
  code: 'too-slow',
  problem: `gave no answer in ${limitMs / 1000} s`,
});

/**
 * Checks that a bot plays this game, and gives the way to ask it for the mover's next moves, as texts. That rejects with a
 * `BotError` if the bot throws, hangs, never ends its turn or gives a wrong plan. Once `signal` aborts, it gives no moves.
 */
export function superviseBot(game: Game, { bot, name = 'The bot', skill, level, limitMs = 10_000 }: Entrant) {
  const complaint = unfit(game, bot);
  if (complaint) throw new BotError(name, complaint);
  if (!(typeof limitMs === 'number' && limitMs > 0)) throw checkOption.wrong('limitMs', 'a number above 0', limitMs);
  const strength = skill === undefined ? { level: level ?? 'expert' } : { level: level ?? levelNear(skill), skill };
  const within = watchdog();

  async function ask(view: unknown, options: ThinkOptions, signal?: { readonly aborted: boolean }) {
    const search = answer(game, bot, view, options);
    const deadline = now() + limitMs;
    while (!signal?.aborted) {
      const step = within(() => advance(search, now() + SLICE_MS), deadline - now());
      if (!step || now() > deadline) return tooSlow(limitMs);
      if (step.done) return step.value;
      const awaited = step.value instanceof Promise ? step.value : yieldToEventLoop();
      const end = await settle(awaited, () => !signal?.aborted && now() <= deadline);
      if (end === null) return signal?.aborted ? [] : tooSlow(limitMs);
      if (end !== 'done') return threw(end.error);
    }
    return [];
  }

  return async (at: Turn, signal?: { readonly aborted: boolean }): Promise<string[]> => {
    const { view, turn: seat, round, moves } = at;
    const options = { ...strength, seed: `${round}/${moves}` };
    const result = endless(at) ?? (await ask(view, options, signal));
    if (Array.isArray(result)) return result;
    throw new BotError(name, result, { seat, round, moves, view, options });
  };
}
