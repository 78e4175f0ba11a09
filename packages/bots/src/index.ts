export { planTurn } from './plan-turn.ts';
export type { SkipBoReason } from './skip-bo/reason.ts';
export type { SkippityReason } from './skippity/reason.ts';
