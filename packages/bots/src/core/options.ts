import { LEVELS, RuleError, type ThinkOptions } from '@skiptable/engine';

/** Bad input, in the engine's form: the error names the field. */
export const refusal = (code: 'bad-option' | 'bad-position', field: string, problem: string) =>
  new RuleError(code, `${field} ${problem}`, { field });

export const gameOver = () => new RuleError('game-over', 'The game is over, so there is no turn to plan');

/** Checks options that may come from a caller without types. */
export function readOptions(options: ThinkOptions) {
  const { level, seed = '', timeMs } = { ...options };
  if (!LEVELS.includes(level)) {
    throw refusal('bad-option', 'level', `must be one of ${LEVELS.join(', ')}, not ${String(level)}`);
  }
  if (typeof seed !== 'string') throw refusal('bad-option', 'seed', 'must be text');
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    throw refusal('bad-option', 'timeMs', `must be a number, 0 or more, not ${String(timeMs)}`);
  }
  return { level, seed, timeMs };
}
