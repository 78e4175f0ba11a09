export type { BotRequest, Host } from './host.ts';
export { playMachine } from './play-machine.ts';
export { playMatch } from './play-match.ts';
export type { Referee, Report, Update, UpdateOf } from './referee.ts';
export { scoringMachine } from './scoring-machine.ts';
export { type Lineup, seatBots } from './seat-bots.ts';
export { type Choice, setupMachine } from './setup-machine.ts';
export { createTable, type Match, type Table, type TableSnapshot } from './table.ts';
export { type Phase, type TableEvent, tableMachine } from './table-machine.ts';
