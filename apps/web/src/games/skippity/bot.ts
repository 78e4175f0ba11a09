import { skippityBot } from '@skiptable/bots/skippity';
import { skippity } from '@skiptable/engine/skippity';
import type { BotSetup } from '../bots/search.ts';

export const bot: BotSetup = { game: skippity, bot: skippityBot, expertMs: 900, coachEffort: 0.2 };
