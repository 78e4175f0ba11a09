import { LEVELS, RuleError, skillOf, type ThinkOptions } from '@skiptable/engine';

/** What these bots are asked for. With a skill they need no level. */
export type PlanOptions = ThinkOptions | (Partial<ThinkOptions> & { readonly skill: number });

/** Bad input, in the engine's form: the error names the field. */
export const refusal = (code: 'bad-option' | 'bad-position' | 'bad-move', field: string, problem: string) =>
  new RuleError(code, `${field} ${problem}`, { field });

export const gameOver = () => new RuleError('game-over', 'The game is over, so there is no turn to plan');

/** Checks options that may come from a caller without types. */
export function readOptions(options: PlanOptions) {
  const { level, skill: given, seed = '', timeMs, effort = 1 } = { ...options };
  if (level === undefined ? given === undefined : !LEVELS.includes(level)) {
    throw refusal('bad-option', 'level', `must be one of ${LEVELS.join(', ')}, not ${String(level)}`);
  }
  const skill = given === undefined && level ? skillOf({ kind: level }) : given;
  if (!(typeof skill === 'number' && skill >= 1 && skill <= 10)) {
    throw refusal('bad-option', 'skill', `must be a number, 1 to 10, not ${String(skill)}`);
  }
  if (typeof seed !== 'string') throw refusal('bad-option', 'seed', 'must be text');
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    throw refusal('bad-option', 'timeMs', `must be a number, 0 or more, not ${String(timeMs)}`);
  }
  if (!(typeof effort === 'number' && effort > 0 && effort <= 1)) {
    throw refusal('bad-option', 'effort', `must be a number above 0, up to 1, not ${String(effort)}`);
  }
  return { skill, seed, timeMs, effort };
}
