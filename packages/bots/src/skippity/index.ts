export { skippityBot } from './bot.ts';
export type { SkippityReason } from './reason.ts';
