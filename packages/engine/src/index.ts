export type { Bot, Level, Plan, ThinkOptions } from './core/bot.ts';
export type { Game, Outcome, Step, TableOptions } from './core/game.ts';
export { type Standing, standing } from './core/match.ts';
export { type GameRecord, type Round, readRecord, type Seat } from './core/record.ts';
export { parseRecord } from './core/record-file.ts';
export { type Moment, replay, replayRound } from './core/replay.ts';
export { RuleError } from './core/rule-error.ts';
