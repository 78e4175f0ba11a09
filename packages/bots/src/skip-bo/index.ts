export { skipBoBot } from './bot.ts';
export type { SkipBoReason } from './reason.ts';
